import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, orEmpty, shortText } from '../http/text-fields.ts';
import { attachmentLink } from '../threads/thread-schemas.ts';
import { authorisation } from './authorisation.ts';
import { categories, isOrderable, isTierOf, tiers } from './catalogue.ts';
import { descriptionMaxLength, orderStatuses, projectMaxLength } from './order-rules.ts';

// A support title is a project's name plus its order number and a suffix.
const supportTitleMaxLength = projectMaxLength + 50;

export const newOrder = z
  .object({
    category: z.enum(categories, { error: missingOrInvalid }),
    tier: z.enum(tiers, { error: missingOrInvalid }),
    title: orEmpty(shortText(supportTitleMaxLength)),
    description: orEmpty(longText(descriptionMaxLength)),
    amount: z.number({ error: missingOrInvalid }).check(z.nonnegative('invalid')),
  })
  .check(
    z.refine(({ category, tier }) => isTierOf(category, tier), { path: ['tier'], error: 'invalid' }),
    z.refine(({ tier }) => isOrderable(tier), { path: ['tier'], error: 'tierNotOrderable' }),
    z.refine(({ category, title }) => title !== '' || (category !== 'web-dev' && category !== 'support'), {
      path: ['title'],
      error: 'required',
      // Also when another field is missing, so that a form shows all that it lacks at once.
      when: ({ value }) => typeof value === 'object' && value !== null,
    }),
    z.refine(({ category, title }) => category === 'support' || title.length <= projectMaxLength, {
      path: ['title'],
      error: 'tooLong',
    }),
  );
export type NewOrder = z.infer<typeof newOrder>;

export const placedOrder = z.object({
  success: z.literal(true),
  shouldRedirect: z.boolean(),
  data: z.object({ orderNumber: z.string() }),
});
export type PlacedOrder = z.infer<typeof placedOrder>;

export const order = z.object({
  id: z.string(),
  orderNumber: z.string(),
  title: z.string(),
  /** True when the client gave no title: `title` is then the tier's English name, and screens translate it. */
  namedAfterTier: z.boolean(),
  category: z.enum(categories),
  tier: z.enum(tiers),
  description: z.string(),
  status: z.enum(orderStatuses),
  amount: z.number(),
  /** True once a founder has replaced the tier's minimum with the price that was agreed. */
  isPriceAgreed: z.boolean(),
  /** A site built before the portal existed. It is completed, and its tier and amount mean nothing. */
  isEarlierWork: z.boolean(),
  /** It was made from an offer. Its tier is only the nearest one, so screens say "Custom". */
  isCustom: z.boolean(),
  /** When a founder confirmed it, or its offer was accepted. Its price is fixed from then on. */
  confirmedAt: z.nullable(instant),
  /** The days that were agreed then, in the agency's zone. */
  plannedStartOn: z.nullable(z.iso.date()),
  plannedEndOn: z.nullable(z.iso.date()),
  createdAt: instant,
  updatedAt: instant,
  startedAt: z.nullable(instant),
  completedAt: z.nullable(instant),
});
export type Order = z.infer<typeof order>;

export const orderStep = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  completed: z.boolean(),
  inProgress: z.boolean(),
  completedAt: z.nullable(instant),
});
export type OrderStep = z.infer<typeof orderStep>;

export const orderDetail = z.extend(order, {
  /** How to pay, when the agency has said so. */
  paymentInstructions: z.optional(z.string()),
  /** The latest, for a penetration test whose client has given one. */
  authorisation: z.nullable(authorisation),
  /** The agency's, or empty. */
  cancellationReason: z.string(),
  /** For a support order that was cancelled together with its website: that order's number. */
  cancelledWith: z.nullable(z.string()),
  /** Those that cancelling this website would cancel too. */
  pendingSupportOrders: z.array(z.pick(order, { orderNumber: true, tier: true })),
  /** The last day of each, in the agency's zone, once the order is completed. Not every order has them. */
  warrantyUntil: z.nullable(z.iso.date()),
  supportUntil: z.nullable(z.iso.date()),
  progress: z.array(orderStep),
  news: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      description: z.string(),
      attachments: z.array(attachmentLink),
      publishDate: instant,
    }),
  ),
});
export type OrderDetail = z.infer<typeof orderDetail>;
