import * as z from 'zod/mini';
import { longText, orEmpty } from '../http/text-fields.ts';
import { attachmentLink, messageMaxLength } from '../threads/thread-schemas.ts';

/** As JSON, or as a multipart form whose files are all named `attachments`. Only with a file may the text be empty. */
export const newOrderMessage = z.object({ message: orEmpty(longText(messageMaxLength)) });
export type NewOrderMessage = z.infer<typeof newOrderMessage>;

/** The message's id, and the files just stored. */
export const sentOrderMessage = z.object({ id: z.string(), attachments: z.array(attachmentLink) });

/** Why an order is in the founders' inbox. The weightiest comes last. */
export const waitReasons = ['secret', 'message', 'objection'] as const;
export type WaitReason = (typeof waitReasons)[number];

export const conversationState = z.object({
  /** The weightiest reason, while the client waits for a founder. */
  waitsFor: z.nullable(z.enum(waitReasons)),
  /** Grows with each thing that the client adds. */
  version: z.int(),
});
export type ConversationState = z.infer<typeof conversationState>;
