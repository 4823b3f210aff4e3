import type { User } from '@brace/contract';

export interface Account extends Omit<User, 'orders' | 'isEmailConfirmed'> {
  /** While it is set, the address may be a stranger's. */
  unconfirmedSince: string | null;
}

export function fullName({ firstName, lastName }: Pick<User, 'firstName' | 'lastName'>): string {
  return `${firstName} ${lastName}`;
}
