import * as z from 'zod';

/** Text that is no UUID reads as an id that nothing has, so it gets 404 and never reaches the database. */
export const idParams = z.object({ id: z.uuid().catch('') });

/** The answer of a call that has nothing more to tell. */
export const success = { success: true } as const;
export const successResponse = { 200: z.object({ success: z.literal(true) }) };
