import * as z from 'zod/mini';
import { packageFailure } from '../federation/failure-schemas.ts';
import { instant } from '../http/instant.ts';
import { order } from '../orders/order-schemas.ts';
import { waitReasons } from '../projects/conversation-schemas.ts';

/** What every kind of item in the inbox has. */
export const inboxEntry = z.object({
  /** Its record's. */
  id: z.string(),
  /** The name of whoever waits. */
  from: z.string(),
  waitingSince: instant,
  dueAt: instant,
  isUrgent: z.boolean(),
});
export type InboxEntry = z.infer<typeof inboxEntry>;

/** Passed as `before`, it gives the items that come after this one. */
export const inboxCursor = { cursor: z.string() };

/** `subject` is the start of the message. */
export const enquiryInboxItem = z.extend(inboxEntry, { kind: z.literal('enquiry'), subject: z.string() });
export const supportInboxItem = z.extend(inboxEntry, {
  kind: z.literal('support'),
  subject: z.string(),
  isEmergency: z.boolean(),
});
/** One that waits for its client, or for its planned start, comes last and is never late. */
export const orderInboxItem = z.extend(inboxEntry, {
  kind: z.literal('order'),
  order,
  /** For the price or the targets, the two causes that an office before level 11 can name. */
  awaitsClient: z.boolean(),
  waitsFor: z.nullable(z.enum(['price', 'targets', 'deposit', 'start'])),
});
/** A client waits for an answer on an order. `subject` is the start of what they wrote, and empty for a secret. */
export const conversationInboxItem = z.extend(inboxEntry, {
  kind: z.literal('conversation'),
  order,
  reason: z.enum(waitReasons),
  subject: z.string(),
});

/** A live version of a package has failed for somebody who was logged in. `from` is the package. */
export const failureInboxItem = z.extend(inboxEntry, { kind: z.literal('failure'), failure: packageFailure });

/** The server words it, in the `language` asked for, so that a feature with its own remote needs no row in the office. */
export const taskInboxItem = z.extend(inboxEntry, {
  kind: z.literal('task'),
  /** Such as `money`. It only chooses an icon. */
  topic: z.string(),
  title: z.string(),
  details: z.array(z.string()),
  /** The page on which it is dealt with. */
  to: z.string(),
  /** Shown in place of its deadline. */
  badge: z.object({ text: z.string(), colour: z.enum(['grey', 'blue', 'yellow', 'red']) }),
});

/** The kinds that the office can show. */
export type InboxItem = z.infer<
  | typeof enquiryInboxItem
  | typeof supportInboxItem
  | typeof orderInboxItem
  | typeof failureInboxItem
  | typeof conversationInboxItem
  | typeof taskInboxItem
>;

const stuckMail = z.object({
  id: z.string(),
  recipient: z.string(),
  subject: z.string(),
  /** `delayed` is still tried by itself. `refused` waits for a founder. */
  status: z.enum(['delayed', 'refused']),
  attempts: z.int(),
  lastError: z.string(),
  createdAt: instant,
});
export type StuckMail = z.infer<typeof stuckMail>;

export const mailReport = z.object({
  /** False while mail is only written to a folder. */
  isConfigured: z.boolean(),
  stuckCount: z.int(),
  /** The oldest 20. */
  stuck: z.array(stuckMail),
  /** Set while the mailbox of `IMAP_URL` cannot be read. */
  mailboxFailure: z.optional(z.object({ since: instant, lastError: z.string() })),
});
export type MailReport = z.infer<typeof mailReport>;
