import type { CreditNote, InvoiceKind, InvoiceStatus, Language, Offer, OfferStatus, Transfer } from '@brace/contract';
import type { Generated, Selectable } from 'kysely';
import type { Flag, Instant, OfficeRow } from '../../../platform/database/tables.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';

// Days are dates in the agency's zone.

interface PricedColumns {
  /** JSON. */
  lines: string;
  /** Of a percent. */
  taxThousandths: number;
}

type OfferText = Pick<
  Offer,
  'email' | 'firstName' | 'lastName' | 'companyName' | 'language' | 'category' | 'tier' | 'title' | 'scope'
>;
type OfferDays = Pick<Offer, 'startsOn' | 'endsOn' | 'supportDays' | 'sentOn' | 'validUntil'>;

interface OfferColumns extends PricedColumns, OfferText, OfferDays {
  id: string;
  number: number;
  status: Exclude<OfferStatus, 'expired'>;
  tokenHash: string | null;
  /** Null while only its link leads to it. */
  companyId: string | null;
  orderId: string | null;
  siteId: string | null;
  enquiryId: string | null;
  isChangeRequest: Flag;
  /** A change request that has an invoice of its own, and so is no part of the balance. */
  isBilledApart: Generated<Flag>;
  emailKey: string;
  /** JSON. */
  terms: string;
  fileId: string;
  closedAt: Instant | null;
  acceptedBy: Generated<string>;
  declineReason: Generated<string>;
  searchText: string;
}

interface InvoiceColumns extends PricedColumns, OfficeRow {
  id: string;
  /** Sorts the lists. Issuing gives it a new one. */
  position: number;
  number: number | null;
  /** This and `owedBackSince` follow from the ledger, and are kept only so that lists can be filtered. */
  status: InvoiceStatus;
  owedBackSince: Instant | null;
  kind: InvoiceKind;
  companyId: string;
  orderId: string | null;
  subject: string;
  language: Language;
  /** Null on a draft whose note follows the company's details. */
  note: string | null;
  /** A founder has changed its lines or its tax, so the portal leaves them alone. */
  isEdited: Generated<Flag>;
  /** JSON, from when it is issued. */
  issuer: string | null;
  recipient: string | null;
  issuedOn: string | null;
  dueOn: string | null;
  fileId: string | null;
  /** No late fee is charged after this day. */
  feesEndOn: string | null;
  /** No reminder that was due by this day is sent. */
  remindedOn: string | null;
  createdAt: Instant;
}

interface TransferColumns extends Pick<Transfer, 'id' | 'kind' | 'amountCents' | 'paidOn' | 'method' | 'state'> {
  invoiceId: string;
  position: number;
  note: Generated<string>;
  stripeId: string | null;
  /** The payment that a refund through Stripe goes back to. */
  paymentId: string | null;
  isDisputed: Generated<Flag>;
  /** How often Stripe has answered the request for this refund with an error of its own. */
  failedAttempts: Generated<number>;
}

export interface CheckoutRow {
  /** Of Stripe's Checkout Session. */
  id: string;
  invoiceId: string;
  amountCents: number;
  url: string;
  state: 'open' | 'awaitingDebit' | 'ended';
  createdAt: Instant;
}

interface CreditNoteColumns extends Omit<CreditNote, 'number'> {
  number: number;
  invoiceId: string;
  /** The part of its amount that is tax. */
  taxCents: number;
  fileId: string;
}

interface OrderTermsColumns {
  orderId: string;
  taxThousandths: Generated<number>;
  /** It was started before the portal wrote invoices. */
  isBilledByHand: Generated<Flag>;
  isBalanceDrafted: Generated<Flag>;
}

export type OfferRow = Selectable<OfferColumns>;
export type InvoiceRow = Selectable<InvoiceColumns>;
export type TransferRow = Selectable<TransferColumns>;

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    offers: OfferColumns;
    invoices: InvoiceColumns;
    transfers: TransferColumns;
    checkouts: CheckoutRow;
    creditNotes: CreditNoteColumns;
    feeWaivers: { invoiceId: string; position: number; amountCents: number; waivedOn: string };
    orderTerms: OrderTermsColumns;
    billingFiles: Attachment;
  }
}
