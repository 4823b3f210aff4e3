import * as z from 'zod';

/** Text that is no UUID reads as an id that nothing has, so it gets 404 and never reaches the database. */
export const idParams = z.object({ id: z.uuid().catch('') });
