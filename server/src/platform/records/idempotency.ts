import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Database } from '../database/open-database.ts';
import { ApiError } from '../http/api-error.ts';

export const idempotencyHeaders = z.looseObject({
  'idempotency-key': z.string().min(1, 'required').max(255, 'tooLong').optional(),
});

export interface KeyedCall {
  /** The call's name first and its caller last, so that nobody's key can reach another's answer. */
  scope: string;
  key: string | undefined;
  body: unknown;
}

/** An answer with an `id` confirms that record, until `forgetAttempts` takes it back. */
const confirmedRecord = z.object({ id: z.string() });

/**
 * Runs `work` once for each key: a repeat gets the first answer, which must be JSON or nothing.
 * A refusal rolls the key back with the rest of the transaction, so the corrected request can use it again.
 */
export async function runOnce<Answer>(
  transaction: Database,
  call: KeyedCall | undefined,
  now: Date,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (call?.key === undefined) return work();
  const { scope, key, body } = call;
  const requestHash = hashOf(body);

  // A simultaneous request waits here until the first has committed. The idle update makes it return that row.
  const first = await transaction
    .insertInto('idempotencyKeys')
    .values({ scope, key, requestHash, createdAt: now.toISOString() })
    .onConflict((conflict) => conflict.columns(['scope', 'key']).doUpdateSet({ key }))
    .returning(['requestHash', 'answer'])
    .executeTakeFirstOrThrow();

  if (first.requestHash !== requestHash) {
    throw new ApiError(409, 'idempotencyKeyReused', 'This Idempotency-Key was already used for a different request.');
  }
  if (first.answer !== null) return JSON.parse(first.answer);

  const answer = await work();
  await transaction
    .updateTable('idempotencyKeys')
    .set({ answer: JSON.stringify(answer ?? null), recordId: confirmedRecord.safeParse(answer).data?.id })
    .where((where) => where.and({ scope, key }))
    .execute();
  return answer;
}

/** For a record that is cancelled, moved or deleted. The key that made it then makes a new one, and confirms nothing. */
export async function forgetAttempts(transaction: Database, recordId: string): Promise<void> {
  await transaction.deleteFrom('idempotencyKeys').where('recordId', '=', recordId).execute();
}

export async function forgetAttemptsOf(transaction: Database, userId: string): Promise<void> {
  await transaction.deleteFrom('idempotencyKeys').where('scope', 'like', `% ${userId}`).execute();
}

/** Whether any call has gone through with this key, so that this one may be its repeat. */
export async function isKnownKey(database: Database, key: string | undefined): Promise<boolean> {
  if (key === undefined) return false;
  return (
    (await database.selectFrom('idempotencyKeys').select('key').where('key', '=', key).executeTakeFirst()) !== undefined
  );
}

/** Whether this very call has been answered before. */
export async function isRepeat(database: Database, { scope, key, body }: KeyedCall): Promise<boolean> {
  if (key === undefined) return false;

  const first = await database
    .selectFrom('idempotencyKeys')
    .select('key')
    .where((where) => where.and({ scope, key, requestHash: hashOf(body) }))
    .executeTakeFirst();
  return first !== undefined;
}

function hashOf(body: unknown): string {
  return createHash('sha256').update(JSON.stringify(body)).digest('hex');
}
