import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { PasswordResetRow } from '../../platform/database/tables.ts';
import { addressKey as keyOf } from '../../platform/text/address-key.ts';
import { hashToken, keyedDigest } from '../../platform/text/secret-token.ts';
import { findHolder } from '../accounts/address-holders.ts';

export type Reset = Selectable<PasswordResetRow>;

/** By the account's own key, so that two accounts with two spellings of one address each have their code. */
async function recordKey(database: Database, email: string): Promise<string> {
  return hashToken((await findHolder(database, email))?.emailKey ?? keyOf(email));
}

/** The row stays locked until the transaction ends, so simultaneous requests take turns and none slips past a limit. */
export async function lockReset(transaction: Database, email: string): Promise<Reset> {
  const addressKey = await recordKey(transaction, email);
  return transaction
    .insertInto('passwordResets')
    .values({ addressKey })
    .onConflict((conflict) => conflict.column('addressKey').doUpdateSet({ addressKey }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Like `lockReset`, but stores nothing for an address that has asked for no code. */
export async function lockExistingReset(transaction: Database, email: string): Promise<Reset | undefined> {
  const addressKey = await recordKey(transaction, email);
  return transaction
    .updateTable('passwordResets')
    .set({ addressKey })
    .where('addressKey', '=', addressKey)
    .returningAll()
    .executeTakeFirst();
}

export async function updateReset(transaction: Database, { addressKey }: Reset, changes: Partial<Reset>) {
  await transaction.updateTable('passwordResets').set(changes).where('addressKey', '=', addressKey).execute();
}

/** Call it before the account's address changes. */
export async function voidReset(transaction: Database, email: string): Promise<void> {
  const addressKey = await recordKey(transaction, email);
  await transaction.deleteFrom('passwordResets').where('addressKey', '=', addressKey).execute();
}

export function newCode(): string {
  return String(randomInt(1_000_000)).padStart(6, '0');
}

/** Keyed, since a million codes are quickly tried on a plain hash. The id keeps it from the address's next holder. */
export function hashCode(appSecret: string, userId: string, code: string): string {
  return keyedDigest(appSecret, 'password reset', `${userId} ${code}`);
}
