import type { Problem } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, describeFields, fieldRefusal } from '../../platform/http/api-error.ts';
import { foldCase } from '../../platform/text/address-key.ts';
import { holdersOf } from './address-holders.ts';

type Field = 'email' | 'username';

async function isTaken(database: Database, field: Field, value: string, exceptId?: string): Promise<boolean> {
  const holders =
    field === 'email'
      ? await holdersOf(database, value)
      : await database.selectFrom('users').select('id').where('usernameKey', '=', foldCase(value)).execute();
  return holders.some(({ id }) => id !== exceptId);
}

/** In a race the unique index decides. Its error differs by database, so call this again after one. */
export async function refuseIfTaken(database: Database, userId: string, field: Field, value: string): Promise<void> {
  if (await isTaken(database, field, value, userId)) throw fieldRefusal(field, `${field}Taken`, 409);
}

/** For a new account, whose form shows both problems at once. */
export async function refuseIfAnyTaken(database: Database, account: Record<Field, string>): Promise<void> {
  const fields: Record<string, Problem> = {};
  for (const field of ['email', 'username'] as const) {
    if (await isTaken(database, field, account[field])) fields[field] = `${field}Taken`;
  }

  const [code] = Object.values(fields);
  if (code) throw new ApiError(409, code, describeFields(fields), fields);
}
