import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sameVersion } from '../../platform/records/versions.ts';

export type ClientRow = Selectable<Tables['users']>;

/**
 * Keeps the owner of a record from changing or closing their account while a founder works on it.
 * Call it before locking the record, as closing an account does, or the two could wait for each other.
 */
export async function lockOwner(transaction: Database, id: string): Promise<ClientRow> {
  const owner = await transaction
    .updateTable('users')
    .set(sameVersion)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(noSuchClient);
  if (owner.closedAt) throw new ApiError(409, 'accountClosed', 'The client has closed this account.');
  return owner;
}

/** Like `lockOwner`, but never a founder's account. */
export async function lockClient(transaction: Database, id: string): Promise<ClientRow> {
  const client = await lockOwner(transaction, id);
  if (client.role !== 'client') throw noSuchClient();
  return client;
}

export function noSuchClient(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such client.');
}
