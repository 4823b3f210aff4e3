import * as z from 'zod/mini';
import { dayExportQuery } from '../billing/money-schemas.ts';
import { type CallDescriptions, success } from '../http/call-description.ts';
import { pageQuery } from '../office/staff-calls.ts';
import {
  coverage,
  coverQuery,
  endingSupport,
  retainer,
  retainerDetail,
  retainerQuery,
  staffRetainerQuery,
  tierChange,
} from './retainer-schemas.ts';
import { newTime, staffTimeEntry, staffTimeQuery, timeChange, timeEntry, timeQuery } from './time-schemas.ts';

/** Lists are newest first. */
export const retainerCalls = {
  'GET /api/retainers': { query: retainerQuery, answer: z.array(retainer) },
  'GET /api/retainers/:orderNumber': { answer: retainerDetail },
  'POST /api/retainers/:orderNumber/tier': { body: tierChange, answer: retainerDetail },
  'POST /api/retainers/:orderNumber/end': { answer: retainerDetail },
  'POST /api/retainers/:orderNumber/resume': { answer: retainerDetail },
  'GET /api/time-entries': { query: timeQuery, answer: z.array(timeEntry) },
  // For a request that is still being written.
  'GET /api/cover': { query: coverQuery, answer: coverage },
  'GET /api/support-requests/:id/cover': { answer: coverage },

  'GET /api/staff/retainers': { query: staffRetainerQuery, answer: z.array(retainer) },
  'GET /api/staff/retainers/:orderNumber': { answer: retainerDetail },
  'POST /api/staff/retainers/:orderNumber/tier': { body: tierChange, answer: retainerDetail },
  'POST /api/staff/retainers/:orderNumber/end': { answer: retainerDetail },
  'POST /api/staff/retainers/:orderNumber/resume': { answer: retainerDetail },
  'GET /api/staff/ending-support': { query: pageQuery, answer: z.array(endingSupport) },
  'GET /api/staff/orders/:orderNumber/cover': { answer: coverage },
  'GET /api/staff/support-requests/:id/cover': { answer: coverage },
  'GET /api/staff/time': { query: staffTimeQuery, answer: z.array(staffTimeEntry) },
  'POST /api/staff/time': { body: newTime, answer: staffTimeEntry },
  'PATCH /api/staff/time/:id': { body: timeChange, answer: staffTimeEntry },
  'DELETE /api/staff/time/:id': { answer: success },
  'GET /api/staff/exports/time.csv': { query: dayExportQuery },
} satisfies CallDescriptions;
