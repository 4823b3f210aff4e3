import { defaultLanguage } from '@brace/contract';
import { accountColumns } from '../../identity/accounts/accounts.ts';
import { isShutOut, mailAccount, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import { bookerMail, founderMail, type MeetingNews } from './meeting-mails.ts';
import type { MeetingRow } from './meeting-rows.ts';

/** Queues the invitation, its update or its cancellation, for both sides. `client` is given when it is their doing. */
export async function announce(
  transaction: Database,
  { client, ...change }: Omit<MeetingNews, 'booker'> & { client?: Account },
): Promise<void> {
  const { meeting, byAgency, site, now } = change;
  const owner = client?.id === meeting.userId ? client : await ownerOf(transaction, meeting);
  const booker = owner ? asBooker(owner) : guestOf(meeting);
  const about = owner ? [owner.id, meeting.id] : [meeting.id];

  // The invitation is in the booker's calendar, so they are told also when a colleague moves or cancels it.
  const mail = bookerMail({ ...change, booker });
  if (!owner) await queueMailAbout(transaction, mail, { about, now });
  else if (!(await isShutOut(transaction, owner))) {
    await mailAccount(transaction, mail, {
      account: owner,
      right: 'projects',
      recordId: meeting.id,
      isByAgency: !!byAgency,
      now,
    });
  }

  const news = { ...change, booker: client ? asBooker(client) : booker };
  const cause = byAgency ? 'agency' : (client ?? owner ?? 'visitor');
  await mailFounders(transaction, { site, now, about, cause }, (founder) => founderMail(founder, news));
}

async function ownerOf(database: Database, { userId }: MeetingRow): Promise<Account | undefined> {
  if (!userId) return undefined;
  return database.selectFrom('users').select(accountColumns).where('id', '=', userId).executeTakeFirstOrThrow();
}

function asBooker(account: Account): MeetingNews['booker'] {
  return { name: fullName(account), address: account.email, language: account.language, isKnown: mayQuote(account) };
}

function guestOf({ guestName, guestEmail, guestLanguage }: MeetingRow): MeetingNews['booker'] {
  return {
    name: guestName ?? '',
    address: guestEmail ?? '',
    language: guestLanguage ?? defaultLanguage,
    isKnown: false,
  };
}
