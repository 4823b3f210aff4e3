import type { FastifyReply } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import { rateWindowMs, refuseForNow } from '../../platform/http/rate-limits.ts';
import { instantAfter } from '../../platform/time/clock.ts';
import { countInWindow } from '../../platform/time/limit-windows.ts';
import { lockAccount } from '../accounts/accounts.ts';

const writesPerWindow = 120;

/** Counted in the database, so that an account has one allowance however many instances serve it. */
export async function limitWrites(database: Database, reply: FastifyReply, userId: string, now: Date): Promise<void> {
  const { count, resetsAt } = await database.transaction().execute(async (transaction) => {
    // The count refers to the account, which may be closing at this moment.
    await lockAccount(transaction, userId);
    return countWrite(transaction, userId, now);
  });

  if (count > writesPerWindow) refuseForNow(reply, Date.parse(resetsAt) - now.getTime());
}

function countWrite(transaction: Database, userId: string, now: Date) {
  return transaction
    .insertInto('writeCounts')
    .values({ userId, count: 1, resetsAt: instantAfter(now, rateWindowMs) })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(countInWindow('writeCounts', rateWindowMs, now)))
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();
}
