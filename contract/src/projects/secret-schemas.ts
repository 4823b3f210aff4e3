import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { rawText, required, shortText, storable } from '../http/text-fields.ts';

/** On one order, not counting those that are erased. */
export const maxSecrets = 50;

/** How long a secret outlasts its order. */
export const secretRetentionDays = 30;

export const newSecret = z.object({
  label: shortText(200).check(required),
  /** Never trimmed, since a space may be part of a password. */
  value: rawText().check(required, z.maxLength(20_000, 'tooLong'), storable),
});
export type NewSecret = z.infer<typeof newSecret>;

/** Who did something with a secret, under the name that they had then. */
const handling = z.object({ side: z.enum(['client', 'staff']), name: z.string(), at: instant });

/** Without its value, which only a reveal gives. */
export const secret = z.object({
  id: z.string(),
  /** Empty if the server's key has been changed since. */
  label: z.string(),
  shared: handling,
  /** Newest first. */
  reveals: z.array(handling),
  /** Erasing by hand takes the value, and leaves the record of who has seen it. */
  erased: z.nullable(handling),
  /** When all of it goes. Known once the order has ended. */
  expiresAt: z.nullable(instant),
});
export type Secret = z.infer<typeof secret>;

export const revealedSecret = z.object({ value: z.string() });
