import { isDeepStrictEqual } from 'node:util';
import type { Company, CompanyDetails } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { fullName } from '../../platform/records/account.ts';
import { searchText } from '../../platform/search/search-text.ts';
import { membersOf, noSuchClient } from '../accounts/membership.ts';
import { openInvitations, voidInvitations } from './open-invitations.ts';

/** Invitations show who might join, which only those who manage the people may know. */
export async function readCompany(
  database: Database,
  companyId: string,
  { showsInvitations, now }: { showsInvitations: boolean; now: Date },
): Promise<Company> {
  const details = await database
    .selectFrom('companies')
    .select(['id', 'name', 'address', 'country', 'taxId', 'phone'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow(noSuchClient);
  const members = (await membersOf(database, companyId)).map(({ id, firstName, lastName, email, companyRole }) => ({
    id,
    firstName,
    lastName,
    email,
    role: companyRole,
  }));
  const invitations = openInvitations(database, now)
    .select(['id', 'email', 'role', 'expiresAt'])
    .where('companyId', '=', companyId)
    .orderBy('expiresAt')
    .orderBy('emailKey');

  return { ...details, members, invitations: showsInvitations ? await invitations.execute() : [] };
}

/** Says whether anything has changed. Lock the company first. */
export async function editCompany(
  transaction: Database,
  id: string,
  change: Partial<CompanyDetails>,
): Promise<boolean> {
  const before = await transaction.selectFrom('companies').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const after = { ...before, ...change };
  if (isDeepStrictEqual(before, after)) return false;

  await transaction
    .updateTable('companies')
    .set({ ...change, searchText: searchText(after.name, after.taxId, after.phone) })
    .where('id', '=', id)
    .execute();
  return true;
}

/** Its name, or while it has none its first owner's. */
export async function nameOfCompany(database: Database, id: string): Promise<string> {
  const { name } = await database.selectFrom('companies').select('name').where('id', '=', id).executeTakeFirstOrThrow();
  return name || fullName(await firstOwner(database, id));
}

export function firstOwner(database: Database, companyId: string) {
  return database
    .selectFrom('users')
    .selectAll()
    .where((where) => where.and({ companyId, companyRole: 'owner' }))
    .orderBy('createdAt')
    .orderBy('id')
    .executeTakeFirstOrThrow(noSuchClient);
}

/** After its last account has gone or been closed. */
export async function eraseCompany(
  transaction: Database,
  id: string,
  { keepsName, now }: { keepsName: boolean; now: Date },
) {
  await voidInvitations(transaction, { companyId: id });
  if (!keepsName) {
    await transaction.deleteFrom('companies').where('id', '=', id).execute();
    return;
  }
  await editCompany(transaction, id, { address: '', country: '', taxId: '', phone: '' });
  await transaction.updateTable('companies').set({ closedAt: now.toISOString() }).where('id', '=', id).execute();
}
