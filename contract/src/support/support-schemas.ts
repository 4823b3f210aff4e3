import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { attachmentLink, messageMaxLength, threadMessage } from '../threads/thread-schemas.ts';

export const supportCategories = ['technical', 'billing', 'project', 'general', 'urgent'] as const;
export const supportPriorities = ['low', 'medium', 'high'] as const;

/** `open` waits for the agency, and `answered` for the client. */
export const supportStatuses = ['open', 'answered', 'closed'] as const;

/** An emergency is answered within so many clock hours, on any day. */
export const emergencyHours = 4;

const message = longText(messageMaxLength).check(required);

/** The text fields of the multipart body. Its files are all named `attachments`. */
export const newSupportRequest = z.object({
  subject: shortText(200).check(required),
  category: z.enum(supportCategories, { error: missingOrInvalid }),
  priority: z.enum(supportPriorities, { error: missingOrInvalid }),
  orderNumber: orEmpty(shortText(20)),
  message: message.check(z.minLength(10, 'messageTooShort')),
  /** The sender agrees to the hourly price. A multipart form sends it as text. */
  isEmergency: z.optional(z.union([z.boolean(), z.stringbool()], 'invalid')),
  /** The price that was shown. With another than the catalogue's, the emergency is refused. */
  hourlyCents: z.optional(z.coerce.number('invalid').check(z.int('invalid'))),
});
export type NewSupportRequest = z.infer<typeof newSupportRequest>;
export type TypedSupportRequest = z.input<typeof newSupportRequest>;

export const ownSupportQuery = z.object({ orderNumber: z.optional(shortText(64)) });

export const supportReply = z.object({ message });
export type SupportReply = z.infer<typeof supportReply>;

const attachments = z.array(attachmentLink);

/** The answer to a new request or a reply: the request's id, and the files just stored. */
export const sentSupportMessage = z.object({ id: z.string(), attachments });
export type SentSupportMessage = z.infer<typeof sentSupportMessage>;

export const supportRequest = z.object({
  id: z.string(),
  subject: z.string(),
  category: z.enum(supportCategories),
  priority: z.enum(supportPriorities),
  status: z.enum(supportStatuses),
  isEmergency: z.boolean(),
  orderNumber: z.nullable(z.string()),
  createdAt: instant,
  updatedAt: instant,
});
export type SupportRequest = z.infer<typeof supportRequest>;

export const supportThread = z.extend(supportRequest, {
  /** Oldest first. The first is the request's own. */
  messages: z.array(threadMessage),
});
export type SupportThread = z.infer<typeof supportThread>;
