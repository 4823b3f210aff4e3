import { officePageSize, type StaffClient, type searchQuery } from '@brace/contract';
import type * as z from 'zod/mini';
import type { ClientRow } from '../../identity/accounts/lock-client.ts';
import { noSuchClient } from '../../identity/accounts/membership.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { comesAfter, unknownCursor } from '../../platform/records/paging.ts';
import { matchesSearch } from '../../platform/search/search-text.ts';

/** A client as it is stored. Whether the address counts as confirmed also depends on the live release. */
export type StoredClient = Omit<StaffClient, 'isEmailConfirmed'> & Pick<ClientRow, 'unconfirmedSince'>;

export async function listClients(
  database: Database,
  { limit = officePageSize, before, search }: z.infer<typeof searchQuery>,
): Promise<StoredClient[]> {
  let query = clients(database).orderBy('users.createdAt', 'desc').orderBy('users.id', 'desc').limit(limit);
  if (search) query = query.where(await matchesSearch(database, search, ['users', 'companies']));
  if (before) {
    const ofCursor = database.selectFrom('users').select(['createdAt', 'id']).where('id', '=', before);
    const last = await ofCursor.executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ 'users.createdAt': last.createdAt, 'users.id': last.id }, 'desc'));
  }
  return (await query.execute()).map(toClient);
}

export async function readClient(database: Database, id: string): Promise<StoredClient> {
  return toClient(await clients(database).where('users.id', '=', id).executeTakeFirstOrThrow(noSuchClient));
}

export function clientStatus({ closedAt, disabledAt, passwordHash }: ClientRow): StaffClient['status'] {
  if (closedAt) return 'closed';
  if (disabledAt) return 'disabled';
  return passwordHash ? 'active' : 'invited';
}

function clients(database: Database) {
  return database
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'companyId')
    .selectAll('users')
    .select('name as companyName')
    .where('role', '=', 'client');
}

function toClient(row: ClientRow & { companyName: string }): StoredClient {
  const { id, firstName, lastName, username, email, language, createdAt, version, unconfirmedSince } = row;
  return {
    id,
    firstName,
    lastName,
    username,
    email,
    language,
    pendingEmail: row.pendingEmail,
    company: { id: row.companyId, name: row.companyName, role: row.companyRole },
    status: clientStatus(row),
    createdAt,
    version,
    unconfirmedSince,
  };
}
