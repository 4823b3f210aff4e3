import * as z from 'zod/mini';
import { enquiryBudgets, enquiryServices } from '../enquiries/enquiry-schemas.ts';
import { instant } from '../http/instant.ts';
import { emailAddress, longText, missingOrInvalid, required } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';
import { attachmentLink } from '../threads/thread-schemas.ts';
import { heldMailNotice } from './held-mail-schemas.ts';
import { searchQuery, seenVersion } from './staff-calls.ts';

export const enquiryStatuses = ['open', 'answered', 'closed'] as const;

export const enquiryQuery = z.extend(searchQuery, { status: z.optional(z.enum(enquiryStatuses, 'invalid')) });

export const staffEnquiry = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  company: z.string(),
  serviceType: z.enum(enquiryServices),
  budget: z.nullable(z.enum(enquiryBudgets)),
  message: z.string(),
  language: z.enum(languageCodes),
  /** `open`, and not `answered`, while the last reply has failed. */
  status: z.enum(enquiryStatuses),
  hasFailedReply: z.boolean(),
  createdAt: instant,
  version: z.int(),
});
export type StaffEnquiry = z.infer<typeof staffEnquiry>;

/** Something that a founder wrote: a reply to an enquiry, or an internal note. */
export const staffText = z.object({ id: z.string(), authorName: z.string(), message: z.string(), createdAt: instant });
export type StaffText = z.infer<typeof staffText>;

const staffEnquiryReply = z.extend(staffText, {
  /** The enquirer's own come by mail, and count as `sent`. */
  author: z.enum(['client', 'staff']),
  attachments: z.array(attachmentLink),
  /** `failed` is refused by the mail server, bounced, or given up by a founder. */
  delivery: z.enum(['waiting', 'sent', 'failed']),
  /** What the last attempt met, or empty. */
  deliveryError: z.string(),
});
export type StaffEnquiryReply = z.infer<typeof staffEnquiryReply>;

/** `replies` are oldest first. */
export const staffEnquiryDetail = z.extend(staffEnquiry, {
  replies: z.array(staffEnquiryReply),
  heldMail: z.array(heldMailNotice),
});
export type StaffEnquiryDetail = z.infer<typeof staffEnquiryDetail>;

export const enquiryReply = z.object({ message: longText(20_000).check(required), ...seenVersion });

/** Closes or reopens a support request. */
export const openOrClose = z.object({
  status: z.enum(['open', 'closed'], { error: missingOrInvalid }),
  ...seenVersion,
});

/** Closes or reopens an enquiry, corrects its address, or both. */
export const enquiryChange = z
  .extend(z.partial(openOrClose), { email: z.optional(emailAddress()) })
  .check(z.refine(({ status, email }) => Boolean(status ?? email), { path: ['status'], error: 'required' }));
export type EnquiryChange = z.infer<typeof enquiryChange>;
