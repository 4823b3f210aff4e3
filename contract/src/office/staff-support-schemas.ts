import * as z from 'zod/mini';
import { shortText } from '../http/text-fields.ts';
import { supportReply, supportRequest, supportStatuses, supportThread } from '../support/support-schemas.ts';
import { heldMailNotice } from './held-mail-schemas.ts';
import { clientReference, searchQuery, seenVersion } from './staff-calls.ts';
import { staffText } from './staff-enquiry-schemas.ts';

export const supportQuery = z.extend(searchQuery, {
  status: z.optional(z.enum(supportStatuses, 'invalid')),
  clientId: z.optional(shortText(64)),
  orderNumber: z.optional(shortText(64)),
});

const staffFields = { client: clientReference, version: z.int() };

export const staffSupportRequest = z.extend(supportRequest, staffFields);
export type StaffSupportRequest = z.infer<typeof staffSupportRequest>;

/** `notes` are oldest first. No client call returns them. */
export const staffSupportThread = z.extend(supportThread, {
  ...staffFields,
  notes: z.array(staffText),
  heldMail: z.array(heldMailNotice),
});
export type StaffSupportThread = z.infer<typeof staffSupportThread>;

export const staffSupportReply = z.extend(supportReply, seenVersion);
