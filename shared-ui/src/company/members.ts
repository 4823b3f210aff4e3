import type { Company } from '@brace/contract';

/** Such a member can neither go nor take another role, since a company always has an owner. */
export function isOnlyOwner({ members }: Company, memberId: string): boolean {
  return members.every(({ id, role }) => (role === 'owner') === (id === memberId));
}
