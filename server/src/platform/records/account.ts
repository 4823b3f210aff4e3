import type { CompanyRole, User } from '@brace/contract';

export { fullName } from '@brace/contract';

export interface Membership {
  companyId: string;
  companyRole: CompanyRole;
}

export interface Account extends Omit<User, 'orders' | 'isEmailConfirmed' | 'pendingEmail' | 'company'>, Membership {
  /** While it is set, the address may be a stranger's. */
  unconfirmedSince: string | null;
}
