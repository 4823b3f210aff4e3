import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { editConflict, sameVersion } from '../../platform/records/versions.ts';
import { companyIdOf, lockCompany, noSuchClient } from './membership.ts';

export type ClientRow = Selectable<Tables['users']>;

/** Keeps a client, and their colleagues, from changing anything while a founder works on the account. */
export async function lockClient(transaction: Database, id: string): Promise<ClientRow> {
  const { companyId } = await companyIdOf(transaction, id).executeTakeFirstOrThrow(noSuchClient);
  await lockCompany(transaction, companyId);

  const client = await transaction
    .updateTable('users')
    .set(sameVersion)
    .where((where) => where.and({ id, role: 'client' }))
    .returningAll()
    .executeTakeFirstOrThrow(noSuchClient);
  // They were removed from it while this waited.
  if (client.companyId !== companyId) throw editConflict();
  return client;
}
