import { randomUUID } from 'node:crypto';
import type { ClientReference, Registration, User } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { CompanyRecordRow } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Membership } from '../../platform/records/account.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import { sameVersion } from '../../platform/records/versions.ts';
import { searchText } from '../../platform/search/search-text.ts';
import { addressKey, foldCase } from '../../platform/text/address-key.ts';
import { holderId } from './address-holders.ts';
import { foundCompany } from './membership.ts';
import { hashPassword } from './passwords.ts';
import { refuseIfAnyTaken } from './taken-fields.ts';

/** It counts as confirmed unless it says otherwise. */
export type NewAccount = Omit<Account, 'id' | 'unconfirmedSince' | keyof Membership> &
  Partial<Pick<Account, 'unconfirmedSince'>> &
  Pick<Registration, 'password'>;

export const accountColumns = [
  'users.id',
  'firstName',
  'lastName',
  'username',
  'email',
  'role',
  'users.language',
  'unconfirmedSince',
  'users.companyId',
  'companyRole',
] as const;

/** A disabled account counts as none. */
export async function findAccountByEmail(database: Database, email: string): Promise<Account | undefined> {
  return database
    .selectFrom('users')
    .select(accountColumns)
    .where('id', '=', await holderId(database, email))
    .where('disabledAt', 'is', null)
    .executeTakeFirst();
}

/** Like `findAccountByEmail`, but it also keeps the account from changing until the transaction ends. */
export async function lockAccountByEmail(transaction: Database, email: string) {
  return transaction
    .updateTable('users')
    .set(sameVersion)
    .where('id', '=', await holderId(transaction, email))
    .where('disabledAt', 'is', null)
    .returning([...accountColumns, 'passwordHash'])
    .executeTakeFirst();
}

type Identity = Pick<Account, 'firstName' | 'lastName' | 'username' | 'email'>;

function accountSearchText(account: Identity): string {
  return searchText(account.firstName, account.lastName, account.username, account.email);
}

/** What an account is found by. Store them with every change of its names. */
export function nameColumns(account: Identity) {
  return { usernameKey: foldCase(account.username), searchText: accountSearchText(account) };
}

/** The same, for a new account or a new address. Call `refuseIfTaken` first. */
export function identityColumns(account: Identity) {
  return { ...nameColumns(account), emailKey: addressKey(account.email), sharedEmailKey: null };
}

/** Reads the account afresh, and keeps it from being changed, disabled or closed until the transaction ends. */
export async function lockAccount(transaction: Database, userId: string): Promise<Account> {
  const account = await transaction
    .updateTable('users')
    .set({ closedAt: null })
    .where('id', '=', userId)
    .where('closedAt', 'is', null)
    .where('disabledAt', 'is', null)
    .returning(accountColumns)
    .executeTakeFirst();
  if (!account) throw notSignedIn();
  return account;
}

export function notSignedIn(): ApiError {
  return new ApiError(401, 'unauthorized', 'User not authenticated. Please log in.');
}

export async function createAccount(database: Database, account: NewAccount, now: Date): Promise<Account> {
  return insertAccount(database, { ...account, passwordHash: await hashPassword(account.password) }, now);
}

/** For a transaction that must not wait for the hashing. */
export async function insertAccount(
  database: Database,
  account: Omit<NewAccount, 'password'> & { passwordHash: string },
  now: Date,
): Promise<Account> {
  const { firstName, lastName, email, username, passwordHash, role, language, unconfirmedSince } = account;
  await refuseIfAnyTaken(database, account);

  const created = await database
    .insertInto('users')
    .values({
      id: randomUUID(),
      firstName,
      lastName,
      email,
      username,
      ...identityColumns(account),
      passwordHash,
      role,
      language,
      unconfirmedSince,
      createdAt: now.toISOString(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning(accountColumns)
    .executeTakeFirst();

  // Somebody was quicker, whom a second look finds.
  if (!created) return insertAccount(database, account, now);
  return { ...created, ...(await foundCompany(database, created.id, now)) };
}

/** What `toClientReference` reads of `users` and `companies`. */
export const clientColumns = ['firstName', 'lastName', 'email', 'disabledAt', 'companies.name as companyName'] as const;

type JoinedRow = CompanyRecordRow &
  Pick<User, 'firstName' | 'lastName' | 'email'> & { disabledAt: string | null; companyName: string };

export function toClientReference(row: JoinedRow): ClientReference {
  const { userId: id, email, companyId, companyName } = row;
  return { id, name: fullName(row), email, isDisabled: row.disabledAt !== null, companyId, companyName };
}
