import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { pageQuery, searchQuery, seenVersion } from '../office/staff-calls.ts';
import { languageCodes } from '../site/languages.ts';
import { amountCents, day, newLines, pricedLines, taxPercent } from './line-schemas.ts';

const invoiceStatuses = ['draft', 'open', 'paid', 'credited'] as const;
export type InvoiceStatus = (typeof invoiceStatuses)[number];

/** `change` bills a change request, `retainer` a month or its extra hours, and `other` is written by a founder. */
const invoiceKinds = ['deposit', 'balance', 'change', 'retainer', 'emergency', 'other'] as const;
export type InvoiceKind = (typeof invoiceKinds)[number];

/** Its draft follows the time that is logged. */
export const isForTime = ({ kind }: { kind: InvoiceKind }) => kind === 'retainer' || kind === 'emergency';

/** Who bills, or is billed. All but the name may be empty. */
const party = z.object({ name: z.string(), address: z.string(), country: z.string(), taxId: z.string() });
export type Party = z.infer<typeof party>;

const transfer = z.object({
  id: z.string(),
  /** A refund is money that went back to the client. */
  kind: z.enum(['payment', 'refund']),
  amountCents: z.int(),
  paidOn: z.iso.date(),
  /** `manual` is recorded by a founder, and only that can be reversed. */
  method: z.enum(['manual', 'stripe']),
  /** A `pending` payment is a bank debit under way, and is not yet paid. A `pending` refund counts already. */
  state: z.enum(['done', 'pending', 'failed', 'reversed']),
  /** The rest is for founders, and empty, false or 0 for a client. */
  note: z.string(),
  isDisputed: z.boolean(),
  /** How much of this payment Stripe could still send back. */
  refundableCents: z.int(),
});
export type Transfer = z.infer<typeof transfer>;

const creditNote = z.object({
  number: z.string(),
  issuedOn: z.iso.date(),
  /** With its tax. */
  amountCents: z.int(),
  reason: z.string(),
});
export type CreditNote = z.infer<typeof creditNote>;

export const invoice = z.object({
  id: z.string(),
  /** A draft has no number and no days. */
  number: z.nullable(z.string()),
  issuedOn: z.nullable(z.iso.date()),
  dueOn: z.nullable(z.iso.date()),
  status: z.enum(invoiceStatuses),
  kind: z.enum(invoiceKinds),
  /** What it is for, such as its order's title. A founder's own has its first line. */
  subject: z.string(),
  orderNumber: z.nullable(z.string()),
  companyId: z.string(),
  /** A member of the company, by whom the office's pages find it. */
  clientId: z.string(),
  /** Frozen when it is issued. */
  issuer: party,
  recipient: party,
  /** Of its PDF. */
  language: z.enum(languageCodes),
  /** Printed under the sums, such as the reverse charge. */
  note: z.string(),
  ...pricedLines,
  /** Payments less refunds. */
  paidCents: z.int(),
  creditedCents: z.int(),
  /** Without what was waived. */
  lateFeeCents: z.int(),
  waivedCents: z.int(),
  /** Below zero when money is owed back. A draft's is its total. */
  balanceCents: z.int(),
  /** Bank debits under way. */
  pendingCents: z.int(),
  /** Below zero when it is overdue, and null unless it is open. */
  daysUntilDue: z.nullable(z.int()),
  /** Each with the day from which it is owed. */
  lateFees: z.array(z.object({ chargedOn: z.iso.date(), amountCents: z.int() })),
  /** The one that is added unless it is paid before that day. */
  nextLateFee: z.nullable(z.object({ chargedOn: z.iso.date(), amountCents: z.int() })),
  /** Oldest first. */
  transfers: z.array(transfer),
  creditNotes: z.array(creditNote),
  /** The agency's of today, or empty. */
  paymentInstructions: z.string(),
  canPayOnline: z.boolean(),
  createdAt: instant,
  /** Grows with each change, payments included. */
  version: z.int(),
});
export type Invoice = z.infer<typeof invoice>;

const orderFilter = { orderNumber: z.optional(shortText(64)) };

export const invoiceQuery = z.extend(pageQuery, {
  ...orderFilter,
  status: z.optional(z.enum(invoiceStatuses, 'invalid')),
});

export const staffInvoiceQuery = z.extend(searchQuery, {
  ...orderFilter,
  /** `attention` is drafts, what is overdue or due within three days, debits under way, and what is owed back. */
  status: z.optional(z.enum([...invoiceStatuses, 'attention'], 'invalid')),
  clientId: z.optional(shortText(64)),
});

const draftFields = {
  taxPercent: z.optional(taxPercent),
  /** Without one, an untaxed invoice to a company with an EU country and a tax id gets the reverse-charge note. */
  note: z.optional(longText(2000)),
  /** By default the first owner's. */
  language: z.optional(z.enum(languageCodes, 'invalid')),
};

export const newInvoice = z.object({
  companyId: shortText(64).check(required),
  ...orderFilter,
  lines: newLines,
  ...draftFields,
});
export type NewInvoice = z.infer<typeof newInvoice>;

export const draftChange = z.object({ lines: z.optional(newLines), ...draftFields, ...seenVersion });
export type DraftChange = z.infer<typeof draftChange>;

export const issuing = z.object(seenVersion);

export const maxDraftsAtOnce = 50;

/** They are numbered in this order. */
export const issuingDrafts = z.object({
  drafts: z
    .array(z.object({ id: shortText(64).check(required), ...seenVersion }), { error: missingOrInvalid })
    .check(z.minLength(1, 'required'), z.maxLength(maxDraftsAtOnce, 'tooLong')),
});

/** Each has its `number`, or else the code of the `refusal` that has left it a draft. */
export const issuedDrafts = z.array(
  z.object({ id: z.string(), number: z.nullable(z.string()), refusal: z.nullable(z.string()) }),
);
export type IssuedDrafts = z.infer<typeof issuedDrafts>;

export const newPayment = z.object({ amountCents, paidOn: day, note: orEmpty(shortText(200)), ...seenVersion });
export type NewPayment = z.infer<typeof newPayment>;

/** At most what is owed back. With `paymentId`, Stripe sends it back to that payment's card or account. */
export const newRefund = z.object({
  amountCents,
  /** By default today. */
  paidOn: z.optional(day),
  paymentId: z.optional(shortText(64)),
  note: orEmpty(shortText(200)),
  ...seenVersion,
});
export type NewRefund = z.infer<typeof newRefund>;

/** The amount includes its tax. The client reads the reason. */
export const newCredit = z.object({ amountCents, reason: longText(2000).check(required), ...seenVersion });
export type NewCredit = z.infer<typeof newCredit>;

/** Waives the late fees that are unpaid. */
export const newWaiver = z.object({ stopsFurtherFees: z.optional(z.boolean('invalid')), ...seenVersion });

export const checkout = z.object({ url: z.string() });

/** A company's money, over all its invoices. */
export const billingSummary = z.object({
  dueCents: z.int(),
  overdueCents: z.int(),
  owedBackCents: z.int(),
  paidCents: z.int(),
});
export type BillingSummary = z.infer<typeof billingSummary>;
