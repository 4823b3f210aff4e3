import * as z from 'zod/mini';
import { type CallDescriptions, success } from '../http/call-description.ts';
import { pageQuery, seenVersion } from '../office/staff-calls.ts';
import { earlierSite } from '../office/staff-client-schemas.ts';
import {
  newStep,
  newUpdate,
  orderChange,
  orderQuery,
  postedUpdate,
  staffOrder,
  staffOrderDetail,
  stepChange,
  stepOrder,
} from '../office/staff-order-schemas.ts';
import { newAuthorisation } from './authorisation.ts';
import { newOrder, order, orderDetail, placedOrder } from './order-schemas.ts';

export const orderCalls = {
  'GET /orders': { query: pageQuery, answer: z.array(order) },
  'POST /orders': { body: newOrder, answer: placedOrder },
  'GET /orders/:id': { answer: orderDetail },
  'POST /api/orders/:id/cancel': { answer: success },
  'POST /api/orders/:id/authorisation': { body: newAuthorisation, answer: success },

  'GET /api/staff/orders': { query: orderQuery, answer: z.array(staffOrder) },
  'GET /api/staff/orders/:orderNumber': { answer: staffOrderDetail },
  'PATCH /api/staff/orders/:orderNumber': { body: orderChange, answer: staffOrderDetail },
  'DELETE /api/staff/orders/:orderNumber': { answer: success },
  'POST /api/staff/clients/:id/sites': { body: earlierSite, answer: staffOrder },
  'GET /api/staff/exports/orders.csv': {},

  'POST /api/staff/orders/:orderNumber/steps': { body: newStep, answer: success },
  'PATCH /api/staff/orders/:orderNumber/steps': { body: stepOrder, answer: success },
  'PATCH /api/staff/orders/:orderNumber/steps/:id': { body: stepChange, answer: success },
  'DELETE /api/staff/orders/:orderNumber/steps/:id': { query: z.object(seenVersion), answer: success },
  'POST /api/staff/orders/:orderNumber/news': { form: newUpdate, answer: postedUpdate },
  'DELETE /api/staff/orders/:orderNumber/news/:id': { answer: success },
} satisfies CallDescriptions;
