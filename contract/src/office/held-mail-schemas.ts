import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';

/** After `filesLeftOut` and `textLeftOut`, the rest of the reply has joined its conversation. Otherwise nothing has. */
const holdReasons = [
  'otherSender',
  'unverified',
  'notAllowed',
  'indirect',
  'quotesNote',
  'tooLarge',
  'tooLong',
  'empty',
  'unreadable',
  'automatic',
  'loop',
  'textLeftOut',
  'filesLeftOut',
  'bounced',
] as const;
export type HoldReason = (typeof holdReasons)[number];

/** What a record's page shows of a held reply or a bounce. */
export const heldMailNotice = z.object({
  id: z.string(),
  reason: z.enum(holdReasons),
  /** The address that our mail went to. */
  recipient: z.string(),
  /** For a bounce, the other mail server's words. */
  detail: z.string(),
  createdAt: instant,
});
export type HeldMailNotice = z.infer<typeof heldMailNotice>;

/** `problem` is the key of a field's problem or another cause if the file was refused, and otherwise empty. */
const heldFile = z.object({ name: z.string(), problem: z.string() });
export type HeldFile = z.infer<typeof heldFile>;

export const heldMail = z.extend(heldMailNotice, {
  sender: z.string(),
  subject: z.string(),
  /** Its new text, or the start of it. */
  message: z.string(),
  files: z.array(heldFile),
  /** Its record's page in the office. */
  page: z.nullable(z.string()),
  /** Whether the portal has a copy. The mailbox keeps the mail either way. */
  hasOriginal: z.boolean(),
});
export type HeldMail = z.infer<typeof heldMail>;
