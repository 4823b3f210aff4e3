/** Whom a call is made for. A founder's own orders and requests are a client's, so this is not the account's role. */
export type Side = 'client' | 'staff';

/** Where each side's routes start. */
export const apiOf = { client: '/api', staff: '/api/staff' } as const;
