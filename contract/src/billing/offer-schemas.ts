import * as z from 'zod/mini';
import { registration } from '../accounts/account-schemas.ts';
import { companyChange } from '../companies/company-schemas.ts';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, orEmpty, rawText, required, shortText } from '../http/text-fields.ts';
import { pageQuery, searchQuery } from '../office/staff-calls.ts';
import { clientInvitation } from '../office/staff-client-schemas.ts';
import { categories, isOrderable, isTierOf, tiers } from '../orders/catalogue.ts';
import { projectMaxLength } from '../orders/order-rules.ts';
import { languageCodes } from '../site/languages.ts';
import { day, newLines, pricedLines, taxPercent } from './line-schemas.ts';

const offerStatuses = ['open', 'accepted', 'declined', 'withdrawn', 'replaced', 'expired'] as const;
export type OfferStatus = (typeof offerStatuses)[number];

export const plannedDays = { startsOn: z.optional(day), endsOn: z.optional(day) };

export const endsAfterStart = z.refine<{ startsOn?: string; endsOn?: string }>(
  ({ startsOn, endsOn }) => !startsOn || !endsOn || startsOn <= endsOn,
  { path: ['endsOn'], error: 'endsBeforeStart' },
);

export const newOffer = z
  .extend(clientInvitation, {
    /** Printed above the person's name. An offer for a client has their company's. */
    companyName: orEmpty(shortText(200)),
    category: z.enum(categories, { error: missingOrInvalid }),
    /** The nearest in the catalogue. For support it gives the hours. */
    tier: z.enum(tiers, { error: missingOrInvalid }),
    title: shortText(projectMaxLength).check(required),
    scope: longText(20_000).check(required),
    /** For support, their sum is the monthly price. */
    lines: newLines,
    /** By default 0, and for a change request its order's. */
    taxPercent: z.optional(taxPercent),
    ...plannedDays,
    /** Included support after acceptance. By default the tier's. */
    supportDays: z.optional(z.int('invalid').check(z.gte(0, 'invalid'), z.lte(3650, 'invalid'))),
    validUntil: day,
    /** The enquiry that it answers. */
    enquiryId: z.optional(shortText(64)),
    /** Shows it in this company's portal too. The address must be an owner's. */
    companyId: z.optional(shortText(64)),
    /** Makes it a change request on this order, whose company it is then for. */
    orderNumber: z.optional(shortText(64)),
    /** For support: the company's website that it covers. */
    siteOrderNumber: z.optional(shortText(64)),
    /** The offer that it takes the place of. */
    replacesId: z.optional(shortText(64)),
  })
  .check(
    z.refine(({ category, tier }) => isTierOf(category, tier), { path: ['tier'], error: 'invalid' }),
    z.refine(({ tier }) => isOrderable(tier), { path: ['tier'], error: 'tierNotOrderable' }),
    endsAfterStart,
  );
export type NewOffer = z.infer<typeof newOffer>;

/** Nothing in it changes once it is sent, but its status and its answer. */
export const offer = z.object({
  id: z.string(),
  number: z.string(),
  status: z.enum(offerStatuses),
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  companyName: z.string(),
  language: z.enum(languageCodes),
  category: z.enum(categories),
  tier: z.enum(tiers),
  title: z.string(),
  scope: z.string(),
  ...pricedLines,
  /** With its tax. Support and change requests have none. */
  depositCents: z.int(),
  startsOn: z.nullable(z.iso.date()),
  endsOn: z.nullable(z.iso.date()),
  supportDays: z.int(),
  /** The terms as its PDF states them, in its language. */
  terms: z.array(z.string()),
  sentOn: z.iso.date(),
  validUntil: z.iso.date(),
  isChangeRequest: z.boolean(),
  /** The order that it changes, or that accepting it has made. */
  orderNumber: z.nullable(z.string()),
  /** When it was accepted, declined, withdrawn or replaced. */
  closedAt: z.nullable(instant),
  /** The name that was typed to accept it. */
  acceptedBy: z.string(),
  declineReason: z.string(),
});
export type Offer = z.infer<typeof offer>;

export const staffOffer = z.extend(offer, {
  /** Null while only its link leads to it. */
  companyId: z.nullable(z.string()),
  clientId: z.nullable(z.string()),
  enquiryId: z.nullable(z.string()),
  siteOrderNumber: z.nullable(z.string()),
});
export type StaffOffer = z.infer<typeof staffOffer>;

/** With `hasAccount`, an owner has to be logged in to accept it. */
export const linkedOffer = z.extend(offer, { hasAccount: z.boolean() });
export type LinkedOffer = z.infer<typeof linkedOffer>;

const offerFilters = {
  status: z.optional(z.enum(offerStatuses, 'invalid')),
  orderNumber: z.optional(shortText(64)),
};

export const offerQuery = z.extend(pageQuery, offerFilters);

export const staffOfferQuery = z.extend(searchQuery, {
  ...offerFilters,
  clientId: z.optional(shortText(64)),
  enquiryId: z.optional(shortText(64)),
});

/** The token of the mailed link. */
export const offerLink = z.object({ token: rawText() });

export const acceptance = z.object({
  name: shortText(200).check(required),
  /** Billing details. One that is empty or missing stays as it is. */
  company: z.optional(companyChange),
});
export type Acceptance = z.infer<typeof acceptance>;

/** The password is the new account's. It is ignored for an address that has one. */
export const linkAcceptance = z.extend(acceptance, { ...offerLink.shape, password: z.optional(rawText()) });

export const newcomersPassword = z.pick(registration, { password: true });

export const acceptedOffer = z.object({
  orderNumber: z.string(),
  /** The deposit's, unless there is none or it waits as a draft. */
  invoiceNumber: z.nullable(z.string()),
});
export type AcceptedOffer = z.infer<typeof acceptedOffer>;

export const declining = z.object({ reason: orEmpty(longText(2000)) });
export const linkDeclining = z.extend(declining, offerLink.shape);

/** An offer for a retainer states the price of one month. */
export function isMonthly({ category, isChangeRequest }: Pick<Offer, 'category' | 'isChangeRequest'>): boolean {
  return category === 'support' && !isChangeRequest;
}
