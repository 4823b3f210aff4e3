import { randomUUID } from 'node:crypto';
import type { Right } from '@brace/contract';
import { roleHas } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account, Membership } from '../../platform/records/account.ts';

/** Makes the account the owner of a new, empty company. */
export async function foundCompany(transaction: Database, userId: string, now: Date): Promise<Membership> {
  const membership = { companyId: randomUUID(), companyRole: 'owner' } as const;
  await transaction
    .insertInto('companies')
    .values({ id: membership.companyId, createdAt: now.toISOString() })
    .execute();
  await transaction.updateTable('users').set(membership).where('id', '=', userId).execute();
  return membership;
}

/** Makes all changes to a company's people and records take turns. Gives nothing for one that has gone. */
export function holdCompany(transaction: Database, companyId: string) {
  return transaction
    .updateTable('companies')
    .set((column) => ({ name: column.ref('name') }))
    .where('id', '=', companyId)
    .returning('closedAt')
    .executeTakeFirst();
}

/** For a write without a session that goes on to lock the account. */
export async function holdCompanyOf(transaction: Database, userId: string): Promise<void> {
  const member = await companyIdOf(transaction, userId).executeTakeFirst();
  if (member) await holdCompany(transaction, member.companyId);
}

/** For a founder or a job. Call it before locking the company's record, as a client's own write does. */
export async function lockCompany(transaction: Database, companyId: string): Promise<void> {
  const company = await holdCompany(transaction, companyId);
  if (!company) throw noSuchClient();
  if (company.closedAt) throw new ApiError(409, 'accountClosed', 'The client has closed this account.');
}

/** Oldest account first. */
export function membersOf(database: Database, companyId: string) {
  return database
    .selectFrom('users')
    .selectAll()
    .where('companyId', '=', companyId)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

export async function hasColleagues(database: Database, { companyId }: Pick<Account, 'companyId'>): Promise<boolean> {
  return (await membersOf(database, companyId)).length > 1;
}

/** For the office's lists, which name a company by any of its members. */
export function companyIdOf(database: Database, userId: string) {
  return database.selectFrom('users as member').select('member.companyId').where('member.id', '=', userId);
}

export function refuseWithoutRight({ companyRole }: Account, right: Right): void {
  if (!roleHas(companyRole, right)) throw roleForbidden();
}

export function roleForbidden(): ApiError {
  return new ApiError(403, 'roleForbidden', 'Your role in the company does not allow this.');
}

export function noSuchClient(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such client.');
}
