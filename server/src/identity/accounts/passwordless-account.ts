import { randomInt, randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account, Membership } from '../../platform/records/account.ts';
import { identityColumns } from './accounts.ts';
import { foundCompany } from './membership.ts';
import { refuseIfTaken } from './taken-fields.ts';

/** An account whose owner has yet to choose a password. They can change its made-up username later. */
export async function createPasswordlessAccount(
  transaction: Database,
  details: Omit<Account, 'id' | 'username' | keyof Membership>,
  now: Date,
): Promise<Account> {
  for (;;) {
    const account = { ...details, id: randomUUID(), username: usernameFor(details.firstName) };
    await refuseIfTaken(transaction, account.id, 'email', account.email);
    const created = await transaction
      .insertInto('users')
      .values({ ...account, ...identityColumns(account), createdAt: now.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (created) return { ...account, ...(await foundCompany(transaction, account.id, now)) };
  }
}

/** For a newcomer who has followed a mailed link, which confirms their address, and has chosen a password there. */
export async function createLinkedClient(
  transaction: Database,
  {
    passwordHash,
    ...person
  }: Pick<Account, 'email' | 'firstName' | 'lastName' | 'language'> & { passwordHash: string },
  now: Date,
): Promise<Account> {
  const account = await createPasswordlessAccount(
    transaction,
    { ...person, role: 'client', unconfirmedSince: null },
    now,
  );
  await transaction.updateTable('users').set({ passwordHash }).where('id', '=', account.id).execute();
  return account;
}

function usernameFor(firstName: string): string {
  const letters = firstName.toLowerCase().match(/[\p{L}\p{M}\p{N}]/gu) ?? [];
  return `${letters.slice(0, 30).join('') || 'user'}-${randomInt(100_000, 1_000_000)}`;
}
