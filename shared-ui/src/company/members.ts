import type { Company, Member } from '@brace/contract';

export const nameOf = ({ firstName, lastName }: Member) => `${firstName} ${lastName}`;

/** Such a member can neither go nor take another role, since a company always has an owner. */
export function isOnlyOwner({ members }: Company, memberId: string): boolean {
  return members.every(({ id, role }) => (role === 'owner') === (id === memberId));
}
