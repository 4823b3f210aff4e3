import type { User } from '@brace/contract';

/** Whose screen it is, and so whose calls it makes. */
export type Side = User['role'];

export const apiOf = { client: '/api', staff: '/api/staff' } as const;
