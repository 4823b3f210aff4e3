import * as z from 'zod/mini';
import { type CallDescriptions, success } from '../http/call-description.ts';
import { auditEntry, auditQuery } from './audit-schemas.ts';
import { heldMail, heldMailNotice } from './held-mail-schemas.ts';
import {
  conversationInboxItem,
  enquiryInboxItem,
  failureInboxItem,
  inboxCursor,
  mailReport,
  orderInboxItem,
  supportInboxItem,
  taskInboxItem,
} from './inbox-schemas.ts';
import { levelledPageQuery, pageQuery, searchQuery } from './staff-calls.ts';
import { clientChange, clientInvitation, staffClient, staffClientDetail } from './staff-client-schemas.ts';

const inboxItem = z.union([
  z.extend(enquiryInboxItem, inboxCursor),
  z.extend(supportInboxItem, inboxCursor),
  z.extend(orderInboxItem, inboxCursor),
  z.extend(failureInboxItem, inboxCursor),
  z.extend(conversationInboxItem, inboxCursor),
  z.extend(taskInboxItem, inboxCursor),
]);

/** Any feature of the server may add actions and subjects, which the office then has no words for. */
const anyAuditEntry = z.extend(auditEntry, { action: z.string(), subjectKind: z.string() });

export const officeCalls = {
  'GET /api/staff/inbox': { query: levelledPageQuery, answer: z.array(inboxItem) },
  'POST /api/staff/failures/:id/dismiss': { answer: success },
  'GET /api/staff/audit': { query: auditQuery, answer: z.array(anyAuditEntry) },

  'GET /api/staff/mail': { answer: mailReport },
  'POST /api/staff/mail/retry': { answer: success },
  'POST /api/staff/mail/:id/retry': { answer: success },
  'DELETE /api/staff/mail/:id': { answer: success },
  'GET /api/staff/held-mail': { query: pageQuery, answer: z.array(heldMailNotice) },
  'GET /api/staff/held-mail/:id': { answer: heldMail },
  'GET /api/staff/held-mail/:id/original.eml': {},
  'DELETE /api/staff/held-mail/:id': { answer: success },

  'GET /api/staff/clients': { query: searchQuery, answer: z.array(staffClient) },
  'POST /api/staff/clients': { body: clientInvitation, answer: staffClient },
  'GET /api/staff/clients/:id': { answer: staffClientDetail },
  'PATCH /api/staff/clients/:id': { body: clientChange, answer: staffClientDetail },
  'DELETE /api/staff/clients/:id': { answer: success },
  'POST /api/staff/clients/:id/invitation': { answer: success },
  'GET /api/staff/exports/clients.csv': {},
} satisfies CallDescriptions;
