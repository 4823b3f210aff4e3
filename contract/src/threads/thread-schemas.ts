import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { required, shortText } from '../http/text-fields.ts';

export const messageMaxLength = 20_000;

export const attachmentLink = z.object({ name: z.string(), url: z.string(), size: z.int() });
export type AttachmentLink = z.infer<typeof attachmentLink>;

export const threadMessage = z.object({
  id: z.string(),
  author: z.enum(['client', 'staff']),
  /** The member who wrote it. A founder's message has none. */
  authorId: z.nullable(z.string()),
  authorName: z.string(),
  message: z.string(),
  attachments: z.array(attachmentLink),
  createdAt: instant,
  /** A founder's, which nobody at the company has seen yet. */
  isUnread: z.boolean(),
});
export type ThreadMessage = z.infer<typeof threadMessage>;

/** The newest message that was on screen. One that has come since still waits. */
export const seenMessage = z.object({ messageId: shortText(64).check(required) });
