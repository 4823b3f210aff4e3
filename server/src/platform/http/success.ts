import * as z from 'zod/mini';

/** The answer of a call that has nothing more to tell. */
export const success = { success: true } as const;
export const successResponse = { 200: z.object({ success: z.literal(true) }) };
