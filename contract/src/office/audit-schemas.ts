import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { shortText } from '../http/text-fields.ts';
import { levelledPageQuery } from './staff-calls.ts';

/** Those that the office has words for. The features on the server define them, and may have more. */
export const auditActions = [
  'orderStarted',
  'orderCompleted',
  'orderCancelled',
  'priceSet',
  'stepAdded',
  'stepEdited',
  'stepMoved',
  'stepReordered',
  'stepRemoved',
  'updatePosted',
  'updateRemoved',
  'enquiryAnswered',
  'enquiryClosed',
  'enquiryReopened',
  'supportAnswered',
  'noteAdded',
  'supportClosed',
  'supportReopened',
  'meetingCancelled',
  'timeBlocked',
  'timeOpened',
  'clientInvited',
  'emailCorrected',
  'siteRecorded',
  'siteRemoved',
  'clientDisabled',
  'clientEnabled',
  'mailRetried',
  'mailDiscarded',
  'listExported',
  'staffAdded',
  'staffRemoved',

  'enquiryDeleted',
  'enquiryEmailCorrected',
  'consultationDeleted',
  'supportDeleted',
  'clientDeleted',
  'allMailRetried',
  'failureDismissed',
  'companyEdited',
  'memberInvited',
  'invitationWithdrawn',
  'memberRoleChanged',
  'memberRemoved',
  'messagePosted',
  'messageRemoved',
  'conversationSettled',
  'checklistItemAdded',
  'checklistItemEdited',
  'checklistItemRemoved',
  'secretShared',
  'secretRevealed',
  'secretErased',
  'delivered',
  'deliveryRemoved',
  'supportOpened',
  'meetingBooked',
  'meetingMoved',
] as const;

export const auditQuery = z.extend(levelledPageQuery, {
  subjectId: z.optional(shortText(64)),
  clientId: z.optional(shortText(64)),
});

export const auditEntry = z.object({
  id: z.string(),
  at: instant,
  /** As it was then. Empty for a command on the server, and for what the portal does by itself. */
  actorName: z.string(),
  /** Anybody can choose any name, but an address is one account's. */
  actorEmail: z.string(),
  action: z.enum(auditActions),
  subjectKind: z.enum([
    'order',
    'enquiry',
    'support',
    'meeting',
    'calendar',
    'client',
    'mail',
    'list',
    'staff',
    'release',
    'company',
  ]),
  /** An order's number, a list's name, or an id. Empty for the calendar. */
  subjectId: z.string(),
  /** A title, a name or an address, as it was then. */
  label: z.string(),
  /**
   * The old and the new value, or empty: dollars for `priceSet`, step statuses for `stepMoved`, places from 1 for
   * `stepReordered`, roles for `memberRoleChanged`, titles for `stepEdited`, addresses for `emailCorrected` and `enquiryEmailCorrected`. For
   * `meetingBooked`, `meetingCancelled`, `timeBlocked` and `timeOpened` they are the instants at which the time starts and
   * ends, and for `meetingMoved` the two starts.
   */
  from: z.string(),
  to: z.string(),
  /** From a feature with its own remote, whose actions the office has no words for. `page` is its record's, if live. */
  words: z.optional(z.object({ title: z.string(), change: z.string(), page: z.optional(z.string()) })),
});
export type AuditEntry = z.infer<typeof auditEntry>;
