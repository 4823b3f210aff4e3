import * as z from 'zod/mini';
import { longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { categories } from '../orders/catalogue.ts';
import { orderStatuses, stepStatuses } from '../orders/order-rules.ts';
import { order, orderDetail, orderStep } from '../orders/order-schemas.ts';
import { languageCodes } from '../site/languages.ts';
import { attachmentLink } from '../threads/thread-schemas.ts';
import { heldMailNotice } from './held-mail-schemas.ts';
import { clientReference, searchQuery, seenVersion } from './staff-calls.ts';

export const maxSteps = 50;

export const orderQuery = z.extend(searchQuery, {
  status: z.optional(z.enum(orderStatuses, 'invalid')),
  category: z.optional(z.enum(categories, 'invalid')),
  clientId: z.optional(shortText(64)),
});

const staffFields = { client: z.extend(clientReference, { language: z.enum(languageCodes) }), version: z.int() };

export const staffOrder = z.extend(order, staffFields);
export type StaffOrder = z.infer<typeof staffOrder>;

export const staffOrderDetail = z.extend(orderDetail, {
  ...staffFields,
  /** Each step has its own version, so two founders can work on one board. */
  progress: z.array(z.extend(orderStep, { version: z.int() })),
  heldMail: z.array(heldMailNotice),
});
export type StaffOrderDetail = z.infer<typeof staffOrderDetail>;

/** Dollars and whole cents. */
export const agreedPrice = z.number({ error: missingOrInvalid }).check(
  z.positive('invalidPrice'),
  z.lte(10_000_000, 'invalidPrice'),
  z.refine((dollars) => Number(dollars.toFixed(2)) === dollars, 'invalidPrice'),
);

export const unfinishedStepChoices = ['complete', 'keep', 'remove'] as const;
export type UnfinishedStepChoice = (typeof unfinishedStepChoices)[number];

/** A new status or a price, never both: the client must have time to refuse a price. */
export const orderChange = z
  .object({
    status: z.optional(z.enum(orderStatuses, 'invalid')),
    /** Of a cancellation. The client reads it in their mail and on the order's page. */
    reason: orEmpty(longText(2000)),
    /** What completing the order does with them. By default it completes them. */
    unfinishedSteps: z.optional(z.enum(unfinishedStepChoices, 'invalid')),
    amount: z.optional(agreedPrice),
    ...seenVersion,
  })
  .check(
    z.refine(({ status, amount }) => status !== undefined || amount !== undefined, {
      path: ['status'],
      error: 'required',
    }),
    z.refine(({ status, amount }) => status === undefined || amount === undefined, {
      path: ['amount'],
      error: 'invalid',
    }),
  );
export type OrderChange = Partial<z.infer<typeof orderChange>>;

const stepTitle = shortText(200).check(required);
const stepDescription = longText(2000);

export const newStep = z.object({ title: stepTitle, description: orEmpty(stepDescription) });
export type NewStep = z.infer<typeof newStep>;

export const stepChange = z.object({
  title: z.optional(stepTitle),
  description: z.optional(stepDescription),
  status: z.optional(z.enum(stepStatuses, 'invalid')),
  /** Its new place on the board, from 0. */
  position: z.optional(z.int('invalid').check(z.gte(0, 'invalid'), z.lt(maxSteps, 'invalid'))),
  ...seenVersion,
});
export type StepChange = z.infer<typeof stepChange>;

const stepIds = z.array(shortText(64), { error: missingOrInvalid }).check(z.maxLength(maxSteps, 'tooLong'));

/** All the steps in the order that is wanted, and in the order that the founder saw. */
export const stepOrder = z.object({ stepIds, seenStepIds: stepIds });
export type StepOrder = z.infer<typeof stepOrder>;

/** As JSON, or as a multipart form whose files are all named `attachments`. */
export const newUpdate = z.object({ title: shortText(200).check(required), description: orEmpty(longText(20_000)) });
export type NewUpdate = z.infer<typeof newUpdate>;

export const postedUpdate = z.object({ id: z.string(), attachments: z.array(attachmentLink) });
