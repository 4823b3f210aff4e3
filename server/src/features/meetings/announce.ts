import { defaultLanguage } from '@brace/contract';
import { accountColumns } from '../../identity/accounts/accounts.ts';
import { isShutOut, mailAccount, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import { bookerMail, founderMail, type MeetingNews } from './meeting-mails.ts';
import type { MeetingRow } from './meeting-rows.ts';

/** A guest has no account. */
type Booker = MeetingNews['booker'] & { account?: Account };

interface BookerMail {
  meeting: MeetingRow;
  booker: Booker;
  /** By which the mail can be dropped while it waits. */
  topic?: string;
  isByAgency: boolean;
  now: Date;
}

/** Queues the invitation, its update or its cancellation, for both sides. `client` is given when it is their doing. */
export async function announce(
  transaction: Database,
  { client, ...change }: Omit<MeetingNews, 'booker'> & { client?: Account },
): Promise<void> {
  const { meeting, byAgency, site, now } = change;
  const booker = client?.id === meeting.userId ? asBooker(client) : await bookerOf(transaction, meeting);
  const owner = booker.account;

  // The invitation is in the booker's calendar, so they are told also when a colleague moves or cancels it.
  await mailBooker(transaction, bookerMail({ ...change, booker }), { meeting, booker, isByAgency: !!byAgency, now });

  const news = { ...change, booker: client ? asBooker(client) : booker };
  const about = owner ? [owner.id, meeting.id] : [meeting.id];
  const cause = byAgency ? 'agency' : (client ?? owner ?? 'visitor');
  await mailFounders(transaction, { site, now, about, cause }, (founder) => founderMail(founder, news));
}

export async function mailBooker(
  transaction: Database,
  mail: Mail,
  { meeting, booker: { account }, topic = meeting.id, isByAgency, now }: BookerMail,
): Promise<void> {
  if (!account) await queueMailAbout(transaction, mail, { about: [...new Set([meeting.id, topic])], now });
  else if (!(await isShutOut(transaction, account))) {
    await mailAccount(transaction, mail, { account, right: 'projects', recordId: topic, isByAgency, now });
  }
}

export async function bookerOf(database: Database, meeting: MeetingRow): Promise<Booker> {
  if (!meeting.userId) return guestOf(meeting);
  const owner = database.selectFrom('users').select(accountColumns).where('id', '=', meeting.userId);
  return asBooker(await owner.executeTakeFirstOrThrow());
}

function asBooker(account: Account): Booker {
  const { email: address, language } = account;
  return { name: fullName(account), address, language, isKnown: mayQuote(account), account };
}

function guestOf({ guestName, guestEmail, guestLanguage }: MeetingRow): Booker {
  return {
    name: guestName ?? '',
    address: guestEmail ?? '',
    language: guestLanguage ?? defaultLanguage,
    isKnown: false,
  };
}
