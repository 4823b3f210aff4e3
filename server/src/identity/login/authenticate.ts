import type { Credentials } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { sameVersion } from '../../platform/records/versions.ts';
import { accountColumns } from '../accounts/accounts.ts';
import { holderId } from '../accounts/address-holders.ts';
import { matchesPassword } from '../accounts/passwords.ts';

/** The account that the credentials open, as it was when they were checked. */
export interface Proof {
  id: string;
  emailKey: string;
  passwordHash: string;
}

/** `onAccount` learns whose password is tried, which the refusal must not tell. */
export async function authenticate(
  database: Database,
  { email, password }: Credentials,
  onAccount?: (userId: string) => void,
): Promise<Proof> {
  const account = await database
    .selectFrom('users')
    .select(['id', 'emailKey', 'passwordHash'])
    .where('id', '=', await holderId(database, email))
    .executeTakeFirst();
  if (account) onAccount?.(account.id);

  const matches = await matchesPassword(account?.passwordHash, password);
  if (account?.passwordHash && matches) return { ...account, passwordHash: account.passwordHash };
  throw wrongCredentials();
}

/**
 * Call it in the transaction that starts the session. Checking a password takes a while, in which the account may
 * have been disabled, or taken over for a founder.
 */
export async function admit(transaction: Database, proof: Proof): Promise<Account> {
  const { disabledAt, ...account } = await transaction
    .updateTable('users')
    .set(sameVersion)
    .where((where) => where.and(proof))
    .returning([...accountColumns, 'disabledAt'])
    .executeTakeFirstOrThrow(wrongCredentials);
  if (disabledAt) throw new ApiError(403, 'accountDisabled', 'This account is disabled. Please contact us.');
  return account;
}

function wrongCredentials(): ApiError {
  return new ApiError(401, 'wrongCredentials', 'Wrong email or password. Please check your credentials and try again.');
}
