import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { missingOrInvalid, shortText } from '../http/text-fields.ts';
import { pageQuery } from '../office/staff-calls.ts';
import { covers, retainerTiers } from './retainer-rules.ts';
import { invoiceReference } from './time-schemas.ts';

const terms = { tier: z.enum(retainerTiers), priceCents: z.int() };

const month = z.object({
  periodStart: z.iso.date(),
  /** Its last day. */
  periodEnd: z.iso.date(),
  ...terms,
  includedMinutes: z.int(),
  /** May be more than is included. */
  usedMinutes: z.int(),
});
export type RetainerMonth = z.infer<typeof month>;

/** With its current month, or once it has ended its last. */
export const retainer = z.extend(month, {
  /** Its order's. */
  id: z.string(),
  orderNumber: z.string(),
  /** The name of the website, or else its order's title. */
  project: z.string(),
  startedOn: z.iso.date(),
  /** Its last day, once somebody has ended it. */
  endsOn: z.nullable(z.iso.date()),
  hasEnded: z.boolean(),
  /** The day on which the next month begins, unless it ends before. */
  renewsOn: z.nullable(z.iso.date()),
  /** Another tier that starts then. */
  next: z.nullable(z.object(terms)),
  clientId: z.string(),
  clientName: z.string(),
});
export type Retainer = z.infer<typeof retainer>;

export const retainerDetail = z.extend(retainer, {
  /** Newest first. `invoice` has the month's fee, and is null for a reader who may not see it. */
  months: z.array(z.extend(month, { invoice: z.nullable(invoiceReference) })),
  /** The catalogue's, for a change of tier. */
  tiers: z.array(z.object(terms)),
});
export type RetainerDetail = z.infer<typeof retainerDetail>;

/** Without `orderNumber`, only those that run. */
export const retainerQuery = z.extend(pageQuery, { orderNumber: z.optional(shortText(64)) });
export type RetainerFilters = z.infer<typeof retainerQuery>;

export const staffRetainerQuery = z.extend(retainerQuery, { clientId: z.optional(shortText(64)) });

/** The current tier takes an earlier change back. */
export const tierChange = z.object({
  tier: z.enum(retainerTiers, { error: missingOrInvalid }),
  /** The price that was shown. With another than the catalogue's, the change is refused. */
  priceCents: z.optional(z.int('invalid')),
});
export type TierChange = z.infer<typeof tierChange>;

/** The order that gives a free cover, and its last day. */
const freeCover = z.nullable(z.object({ orderNumber: z.string(), until: z.iso.date() }));

/** Who pays for work on a request or an order. */
export const coverage = z.object({
  /** Today, or the last day of a closed request or an ended retainer. */
  day: z.iso.date(),
  /** The first that applies. Without one, the agency quotes first. */
  cover: z.nullable(z.enum(covers)),
  warranty: freeCover,
  included: freeCover,
  /** Those whose hours the work could use. */
  retainers: z.array(retainer),
  /** `dueAt` is null unless it waits for the agency. */
  emergency: z.nullable(z.object({ hourlyCents: z.int(), dueAt: z.nullable(instant) })),
  /** The hourly price at which the company may report an emergency. Null unless the agency has built it a site. */
  emergencyOfferCents: z.nullable(z.int()),
});
export type Coverage = z.infer<typeof coverage>;

export const coverQuery = z.object({ orderNumber: z.optional(shortText(64)) });

export const endingSupport = z.object({
  id: z.string(),
  orderNumber: z.string(),
  title: z.string(),
  supportUntil: z.iso.date(),
  /** One runs for the website, or has been ordered. */
  hasRetainer: z.boolean(),
  clientId: z.string(),
  clientName: z.string(),
});
export type EndingSupport = z.infer<typeof endingSupport>;
