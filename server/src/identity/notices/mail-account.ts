import type { Database } from '../../platform/database/open-database.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { countMail, countMailTo } from '../../platform/mail/recipient-cap.ts';
import type { Account } from '../../platform/records/account.ts';

const unconfirmedCap = { kind: 'unconfirmed', perDay: 10 };

interface AccountMail {
  account: Account;
  /** The order, meeting or request that it tells of. */
  recordId?: string;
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
  { account, recordId, isByAgency, staysWithAddress, now }: AccountMail,
): Promise<{ retryAt?: string }> {
  if (account.unconfirmedSince && !isByAgency) {
    // One account may go through many addresses, and one address through many accounts.
    const ofAccount = await countMail(transaction, unconfirmedCap, account.id, now);
    const count = ofAccount.left < 0 ? ofAccount : await countMailTo(transaction, unconfirmedCap, mail.to, now);
    if (count.left < 0) return { retryAt: count.resetsAt };
  }

  const about = recordId ? [account.id, recordId] : [account.id];
  await queueMailAbout(transaction, mail, { about, accountId: staysWithAddress ? undefined : account.id, now });
  return {};
}
