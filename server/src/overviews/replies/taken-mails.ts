import { createHash } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { type Caller, type Work, writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Mailbox } from './mailbox.ts';

export interface Reading {
  dependencies: Dependencies;
  mailbox: Pick<Mailbox, 'download'>;
  log: FastifyBaseLogger;
}

class TakenAlready extends Error {}

/** What tells one mail from all others, also when the server numbers its mail anew or delivers it twice. */
export function mailKey(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\n');
  return hash.digest('hex');
}

export function findTaken(database: Database, key: string) {
  return database.selectFrom('takenMails').select('isPosted').where('key', '=', key).executeTakeFirst();
}

/** A write that notes the mail as taken. If another instance or an earlier round has done so, it changes nothing. */
export async function writeOnce<Actor extends Account | undefined>(
  { dependencies, log }: Reading,
  { key, isPosted }: { key: string; isPosted: boolean },
  caller: Caller<Actor>,
  work: Work<Actor, void>,
): Promise<void> {
  async function admit(transaction: Database): Promise<Actor> {
    // Before any other lock. An instance that has the same mail waits here until this one has committed.
    await transaction
      .insertInto('takenMails')
      .values({ key, isPosted: isPosted ? 1 : 0 })
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .executeTakeFirstOrThrow(() => new TakenAlready());
    return caller.admit(transaction, dependencies);
  }

  await writer(dependencies)({ ...caller, admit, log }, work).catch((error) => {
    if (!(error instanceof TakenAlready)) throw error;
  });
}
