import * as z from 'zod/mini';
import { day } from '../billing/line-schemas.ts';
import { dayRangeQuery } from '../billing/money-schemas.ts';
import { longText, missingOrInvalid, required, shortText } from '../http/text-fields.ts';
import { pageQuery, seenVersion } from '../office/staff-calls.ts';
import { covers, maxMinutes } from './retainer-rules.ts';

/** A draft has no number. */
export const invoiceReference = z.object({ id: z.string(), number: z.nullable(z.string()) });

const reference = z.optional(shortText(64));

export const timeFields = z.object({
  minutes: z.int({ error: missingOrInvalid }).check(z.gte(1, 'invalid'), z.lte(maxMinutes, 'invalid')),
  /** The client reads it. */
  note: longText(1000).check(required),
  /** By default the one that the dates give, and else `goodwill`. */
  cover: z.optional(z.enum(covers, 'invalid')),
  /** By default today, and on a retainer that has ended its last day. */
  workedOn: z.optional(day),
  /** Whose hours it uses, where more than one retainer could pay. */
  retainerNumber: reference,
});
export type TimeFields = z.infer<typeof timeFields>;

/** On an order, or on a support request. */
export const newTime = z.extend(timeFields, { orderNumber: reference, requestId: reference }).check(
  z.refine(({ orderNumber, requestId }) => Boolean(orderNumber || requestId), {
    path: ['orderNumber'],
    error: 'required',
  }),
);
export type NewTime = z.infer<typeof newTime>;

export const timeChange = z.extend(z.partial(timeFields), seenVersion);
export type TimeChange = z.infer<typeof timeChange>;

export const timeEntry = z.object({
  id: z.string(),
  workedOn: z.iso.date(),
  minutes: z.int(),
  note: z.string(),
  cover: z.enum(covers),
  /** The founder who logged it. */
  authorName: z.string(),
  orderNumber: z.nullable(z.string()),
  request: z.nullable(z.object({ id: z.string(), subject: z.string() })),
  retainerNumber: z.nullable(z.string()),
});
export type TimeEntry = z.infer<typeof timeEntry>;

export const staffTimeEntry = z.extend(timeEntry, {
  clientId: z.string(),
  clientName: z.string(),
  /** The invoice that has settled it, or the draft that will. */
  invoice: z.nullable(invoiceReference),
  /** That was issued, discarded or edited by hand, so the entry cannot change any more. */
  isBilled: z.boolean(),
  version: z.int(),
});
export type StaffTimeEntry = z.infer<typeof staffTimeEntry>;

const timeFilters = {
  /** What was logged on that order or its requests, or has used its hours. */
  orderNumber: reference,
  requestId: reference,
  retainerNumber: reference,
  from: z.optional(day),
  to: z.optional(day),
};

export const timeQuery = z.extend(pageQuery, timeFilters);
export const staffTimeQuery = z.extend(dayRangeQuery, { ...timeFilters, clientId: reference });
export type TimeFilters = z.infer<typeof staffTimeQuery>;
