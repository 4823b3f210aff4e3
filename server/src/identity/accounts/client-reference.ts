import type { ClientReference, User } from '@brace/contract';
import { fullName } from './full-name.ts';

/** From a row that has been joined with its owner. */
export function toClientReference(
  row: { userId: string; disabledAt: string | null } & Pick<User, 'firstName' | 'lastName' | 'email'>,
): ClientReference {
  return { id: row.userId, name: fullName(row), email: row.email, isDisabled: row.disabledAt !== null };
}
