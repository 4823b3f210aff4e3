import type { Database } from '../database/open-database.ts';
import { addressDigest } from '../text/address-key.ts';
import { dayMs, instantAfter } from '../time/clock.ts';
import { countInWindow, isWindowOver } from '../time/limit-windows.ts';

export interface MailCap {
  /** Each kind has its own count, so that a flood of one cannot keep another from arriving. */
  kind: string;
  perDay: number;
}

export interface MailCount {
  /** How many more may go after this one. Below zero, this one may not. */
  left: number;
  resetsAt: string;
}

/** Counts one mail under a key that is no secret, such as an account's id. */
export async function countMail(transaction: Database, cap: MailCap, key: string, now: Date): Promise<MailCount> {
  const { count, resetsAt } = await transaction
    .insertInto('mailCounts')
    .values({ kind: cap.kind, recipientKey: key, count: 1, resetsAt: instantAfter(now, dayMs) })
    .onConflict((conflict) =>
      conflict.columns(['kind', 'recipientKey']).doUpdateSet(countInWindow('mailCounts', dayMs, now)),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();

  return { left: cap.perDay - count, resetsAt };
}

/** Counts one mail to an address that anybody could have typed. */
export function countMailTo(transaction: Database, cap: MailCap, address: string, now: Date): Promise<MailCount> {
  return countMail(transaction, cap, addressDigest(address), now);
}

/** Counts one such mail, and says whether it may go. */
export async function isWithinCap(transaction: Database, cap: MailCap, address: string, now: Date): Promise<boolean> {
  return (await countMailTo(transaction, cap, address, now)).left >= 0;
}

/** The address's count as it stands, if its day is not over. */
export async function readCount(database: Database, cap: MailCap, address: string, now: Date) {
  const row = await database
    .selectFrom('mailCounts')
    .select(['count', 'resetsAt'])
    .where((where) => where.and({ kind: cap.kind, recipientKey: addressDigest(address) }))
    .where((where) => where.not(isWindowOver('resetsAt', dayMs, now)))
    .executeTakeFirst();
  return row && ({ left: cap.perDay - row.count, resetsAt: row.resetsAt } satisfies MailCount);
}
