import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { csvSeparators, pageQuery, seenVersion } from '../office/staff-calls.ts';
import { languageCodes } from '../site/languages.ts';
import { day, taxPercent } from './line-schemas.ts';
import { endsAfterStart, plannedDays } from './offer-schemas.ts';

/** `version` is the order's. */
export const confirmation = z
  .object({ ...plannedDays, taxPercent: z.optional(taxPercent), ...seenVersion })
  .check(endsAfterStart);
export type Confirmation = z.infer<typeof confirmation>;

/** Where an order's billing stands. Its invoices and offers come from those lists, with `orderNumber`. */
export const orderBilling = z.object({
  confirmedAt: z.nullable(instant),
  taxPercent: z.number(),
  /** These three are before tax. */
  priceCents: z.int(),
  changesCents: z.int(),
  /** What a balance invoice would bill now. 0 while there is one, and for support. */
  unbilledCents: z.int(),
  /** It was started before the portal wrote invoices, so it gets no drafts by itself. */
  isBilledByHand: z.boolean(),
  /** Its deposit was credited in full or discarded, and can be drafted again. */
  lacksDeposit: z.boolean(),
});
export type OrderBilling = z.infer<typeof orderBilling>;

const tally = z.object({ cents: z.int(), count: z.int() });

export const moneyOverview = z.object({
  today: z.iso.date(),
  /** Open invoices, with their late fees. */
  outstanding: tally,
  overdue: z.extend(tally, { longestDays: z.int() }),
  /** 1 to 30 days overdue, 31 to 60, 61 to 90, and longer. */
  overdueByAge: z.array(z.extend(tally, { fromDays: z.int(), toDays: z.nullable(z.int()) })),
  owedBack: tally,
  drafts: tally,
  /** The monthly prices of the running support orders, before tax. */
  retainers: tally,
  /** Twelve months such as `2027-03`, up to this one: the payments, less the refunds. */
  received: z.array(z.extend(tally, { month: z.string() })),
  /** Those who owe or are owed anything, the largest debt first. */
  clients: z.array(
    z.object({
      companyId: z.string(),
      clientId: z.string(),
      name: z.string(),
      dueCents: z.int(),
      overdueCents: z.int(),
      owedBackCents: z.int(),
    }),
  ),
});
export type MoneyOverview = z.infer<typeof moneyOverview>;

/** Both days count. */
export const dayRangeQuery = z.extend(pageQuery, { from: z.optional(day), to: z.optional(day) });

export const dayExportQuery = z.extend(z.pick(dayRangeQuery, { from: true, to: true }), {
  separator: z.optional(z.enum(csvSeparators)),
  language: z.optional(z.enum(languageCodes)),
});
