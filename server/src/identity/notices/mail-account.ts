import type { Right } from '@brace/contract';
import { roleHas } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Conversation } from '../../platform/mail/conversation.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { countMail, countMailTo } from '../../platform/mail/recipient-cap.ts';
import type { Account } from '../../platform/records/account.ts';
import { membersOf } from '../accounts/membership.ts';

const unconfirmedCap = { kind: 'unconfirmed', perDay: 10 };

interface AccountMail {
  account: Account;
  /** The order, meeting or request that it tells of. */
  recordId?: string;
  /** What lets the account know of that record. Losing it drops the mail, if it still waits. */
  right?: Right;
  /** Only a member who may write in it can answer the mail. */
  conversation?: Conversation;
  /** A founder's doing, which no cap holds back. */
  isByAgency?: boolean;
  /** A warning is for whoever has this address, so it does not follow the account to a corrected one. */
  staysWithAddress?: boolean;
  now: Date;
}

/** Until then the address may be a stranger's, so its mail must repeat nothing that the account wrote. */
export function mayQuote({ unconfirmedSince }: Pick<Account, 'unconfirmedSince'>): boolean {
  return unconfirmedSince === null;
}

/** Queues a mail to the account's address. If a cap holds it back, this gives the instant at which that ends. */
export async function mailAccount(
  transaction: Database,
  mail: Mail,
  { account, recordId, right, conversation, isByAgency, staysWithAddress, now }: AccountMail,
): Promise<{ retryAt?: string }> {
  if (account.unconfirmedSince && !isByAgency) {
    // One account may go through many addresses, and one address through many accounts.
    const ofAccount = await countMail(transaction, unconfirmedCap, account.id, now);
    const count = ofAccount.left < 0 ? ofAccount : await countMailTo(transaction, unconfirmedCap, mail.to, now);
    if (count.left < 0) return { retryAt: count.resetsAt };
  }

  const about = [account.id, recordId ?? [], right ? rightTopic(right) : []].flat();
  const accountId = staysWithAddress ? undefined : account.id;
  const replier = roleHas(account.companyRole, 'projects')
    ? ({ side: 'client', accountId: account.id } as const)
    : undefined;
  await queueMailAbout(transaction, mail, { about, accountId, conversation, replier, now });
  return {};
}

export function rightTopic(right: Right): string {
  return `right:${right}`;
}

interface CompanyMail extends Pick<AccountMail, 'recordId' | 'conversation' | 'isByAgency' | 'now'> {
  companyId: string;
  right: Right;
  /** A member who is not told this way. */
  exceptId?: string;
}

/** Queues a mail for each member whose role has the right. */
export async function mailCompany(
  transaction: Database,
  { companyId, exceptId, ...about }: CompanyMail,
  mailFor: (member: Account) => Mail,
): Promise<void> {
  for (const member of await reachableMembers(transaction, companyId)) {
    if (member.id === exceptId || !roleHas(member.companyRole, about.right)) continue;
    await mailAccount(transaction, mailFor(member), { ...about, account: member });
  }
}

/** A disabled account hears no more of its colleagues' work, but still of its own. */
async function reachableMembers(database: Database, companyId: string): Promise<Account[]> {
  const members = await membersOf(database, companyId);
  // A closed one has no address left.
  return members.length === 1
    ? members.filter(({ closedAt }) => !closedAt)
    : members.filter(({ disabledAt }) => !disabledAt);
}

export async function isShutOut(database: Database, account: Account): Promise<boolean> {
  return (await reachableMembers(database, account.companyId)).every(({ id }) => id !== account.id);
}
