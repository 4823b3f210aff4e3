import type { FastifyRequest } from 'fastify';
import { lockOffice } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';
import type { KeyedCall } from '../../platform/records/idempotency.ts';
import { runOnce } from '../../platform/records/idempotency.ts';
import { lockAccount } from '../accounts/accounts.ts';
import { isConfirmed } from '../accounts/is-confirmed.ts';
import { requireLiveSession } from '../accounts/sessions.ts';

export type Caller = Pick<FastifyRequest, 'user' | 'sessionId'>;
export type Write<Answer> = (transaction: Database, account: Account) => Promise<Answer>;

/**
 * Every signed-in write goes through here. The guard saw the account when the request began, and it may have been
 * closed, disabled or signed out since. The work gets it as it is now, and its mail is sent afterwards.
 *
 * So that no two transactions wait for each other, all take their locks in one order: the office, the caller's account,
 * the client's account, then reset codes, the calendar, records and counters.
 */
export function writeAs<Answer>(dependencies: Dependencies, caller: Caller, work: Write<Answer>): Promise<Answer> {
  const { database, files, clock, mailSender } = dependencies;

  return database
    .transaction()
    .execute(async (transaction) => {
      if (caller.user.role === 'staff') await lockOffice(transaction);
      const account = await lockAccount(transaction, caller.user.id);
      await requireLiveSession(transaction, caller.sessionId, clock());

      const countsAsConfirmed = await isConfirmed({ database: transaction, files, clock }, account);
      return work(transaction, countsAsConfirmed ? { ...account, unconfirmedSince: null } : account);
    })
    .finally(() => mailSender.wake());
}

export interface KeyedCaller extends Caller {
  headers: { 'idempotency-key'?: string };
}

/** What tells a call from the caller's others, and what a repeat must have in common with it. */
export interface NamedCall extends Pick<KeyedCall, 'body'> {
  name: string;
}

/** `writeAs`, once for each Idempotency-Key. */
export function writeOnceAs<Answer>(
  dependencies: Dependencies,
  caller: KeyedCaller,
  { name, body }: NamedCall,
  work: Write<Answer>,
): Promise<Answer> {
  const key = caller.headers['idempotency-key'];
  const call = { scope: `${name} ${caller.user.id}`, key, body, now: dependencies.clock() };
  return writeAs(dependencies, caller, (transaction, account) =>
    runOnce(transaction, call, () => work(transaction, account)),
  );
}
