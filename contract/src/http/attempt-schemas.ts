import * as z from 'zod/mini';

/** Whether the call that carried an Idempotency-Key went through, and what it answered. */
export const attempt = z.object({ isDone: z.boolean(), answer: z.optional(z.unknown()) });
export type Attempt = z.infer<typeof attempt>;
