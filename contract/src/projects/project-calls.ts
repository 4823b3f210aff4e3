import * as z from 'zod/mini';
import { type CallDescriptions, created, success } from '../http/call-description.ts';
import { pageQuery, seenVersion } from '../office/staff-calls.ts';
import { seenMessage, threadMessage } from '../threads/thread-schemas.ts';
import { checklistItem, checklistItemChange, checklistTick, newChecklistItems } from './checklist-schemas.ts';
import { conversationState, newOrderMessage, sentOrderMessage } from './conversation-schemas.ts';
import { delivery, madeDelivery, newDelivery, newObjection } from './delivery-schemas.ts';
import { newSecret, revealedSecret, secret } from './secret-schemas.ts';
import { waitingItem } from './waiting-schemas.ts';

/** Each change to any of these moves the order's `updatedAt`, so a page need only watch the order. */
export const projectCalls = {
  'GET /api/waiting': { answer: z.array(waitingItem) },

  // Newest first, 50 at a time.
  'GET /api/orders/:orderNumber/messages': { query: pageQuery, answer: z.array(threadMessage) },
  'POST /api/orders/:orderNumber/messages': { form: newOrderMessage, answer: sentOrderMessage },
  'POST /api/orders/:orderNumber/messages/seen': { body: seenMessage, answer: success },
  'GET /api/staff/orders/:orderNumber/messages': { query: pageQuery, answer: z.array(threadMessage) },
  'POST /api/staff/orders/:orderNumber/messages': { form: newOrderMessage, answer: sentOrderMessage },
  'DELETE /api/staff/orders/:orderNumber/messages/:id': { answer: success },
  'GET /api/staff/orders/:orderNumber/conversation': { answer: conversationState },
  'POST /api/staff/orders/:orderNumber/conversation/settle': { body: z.object(seenVersion), answer: success },

  // Oldest first.
  'GET /api/orders/:orderNumber/checklist': { answer: z.array(checklistItem) },
  'PATCH /api/checklist-items/:id': { body: checklistTick, answer: success },
  'GET /api/staff/orders/:orderNumber/checklist': { answer: z.array(checklistItem) },
  'POST /api/staff/orders/:orderNumber/checklist': { body: newChecklistItems, answer: success },
  'PATCH /api/staff/checklist-items/:id': { body: checklistItemChange, answer: success },
  'DELETE /api/staff/checklist-items/:id': { answer: success },

  // Newest first.
  'GET /api/orders/:orderNumber/secrets': { answer: z.array(secret) },
  'POST /api/orders/:orderNumber/secrets': { body: newSecret, answer: created },
  'POST /api/secrets/:id/reveal': { answer: revealedSecret },
  'DELETE /api/secrets/:id': { answer: success },
  'GET /api/staff/orders/:orderNumber/secrets': { answer: z.array(secret) },
  'POST /api/staff/orders/:orderNumber/secrets': { body: newSecret, answer: created },
  'POST /api/staff/secrets/:id/reveal': { answer: revealedSecret },
  'DELETE /api/staff/secrets/:id': { answer: success },

  // Newest first.
  'GET /api/orders/:orderNumber/deliveries': { answer: z.array(delivery) },
  'POST /api/deliveries/:id/accept': { answer: success },
  'POST /api/deliveries/:id/object': { body: newObjection, answer: success },
  'GET /api/staff/orders/:orderNumber/deliveries': { answer: z.array(delivery) },
  'POST /api/staff/orders/:orderNumber/deliveries': { form: newDelivery, answer: madeDelivery },
  'DELETE /api/staff/deliveries/:id': { answer: success },
} satisfies CallDescriptions;
