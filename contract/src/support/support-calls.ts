import * as z from 'zod/mini';
import { type CallDescriptions, success } from '../http/call-description.ts';
import { openOrClose } from '../office/staff-enquiry-schemas.ts';
import {
  staffSupportReply,
  staffSupportRequest,
  staffSupportThread,
  supportQuery,
} from '../office/staff-support-schemas.ts';
import { seenMessage } from '../threads/thread-schemas.ts';
import {
  newSupportRequest,
  ownSupportQuery,
  sentSupportMessage,
  supportReply,
  supportRequest,
  supportThread,
} from './support-schemas.ts';

export const supportCalls = {
  'GET /api/support-requests': { query: ownSupportQuery, answer: z.array(supportRequest) },
  'POST /api/support-requests': { form: newSupportRequest, answer: sentSupportMessage },
  'GET /api/support-requests/:id': { answer: supportThread },
  'POST /api/support-requests/:id/messages': { form: supportReply, answer: sentSupportMessage },
  'POST /api/support-requests/:id/seen': { body: seenMessage, answer: success },
  'POST /api/support-requests/:id/close': { answer: success },

  'GET /api/staff/support-requests': { query: supportQuery, answer: z.array(staffSupportRequest) },
  'POST /api/staff/clients/:id/support-requests': { form: newSupportRequest, answer: sentSupportMessage },
  'GET /api/staff/support-requests/:id': { answer: staffSupportThread },
  'PATCH /api/staff/support-requests/:id': { body: openOrClose, answer: success },
  'DELETE /api/staff/support-requests/:id': { answer: success },
  'POST /api/staff/support-requests/:id/messages': { form: staffSupportReply, answer: sentSupportMessage },
  'POST /api/staff/support-requests/:id/notes': { body: supportReply, answer: success },
} satisfies CallDescriptions;
