import * as z from 'zod/mini';
import { type CallDescriptions, success } from '../http/call-description.ts';
import {
  billingSummary,
  checkout,
  draftChange,
  invoice,
  invoiceQuery,
  issuedDrafts,
  issuing,
  issuingDrafts,
  newCredit,
  newInvoice,
  newPayment,
  newRefund,
  newWaiver,
  staffInvoiceQuery,
} from './invoice-schemas.ts';
import { confirmation, dayExportQuery, moneyOverview, orderBilling } from './money-schemas.ts';
import {
  acceptance,
  acceptedOffer,
  declining,
  linkAcceptance,
  linkDeclining,
  linkedOffer,
  newOffer,
  offer,
  offerLink,
  offerQuery,
  staffOffer,
  staffOfferQuery,
} from './offer-schemas.ts';

/** Lists are newest first. An invoice or an offer is found by its id or its number. */
export const billingCalls = {
  // For whoever has the mailed link.
  'GET /api/offer': { query: offerLink, answer: linkedOffer },
  'GET /api/offer/pdf': { query: offerLink },
  'POST /api/offers/accept': { body: linkAcceptance, answer: acceptedOffer },
  'POST /api/offers/decline': { body: linkDeclining, answer: success },

  // For the roles that see money. Only an owner answers an offer, and founders may download the PDFs too.
  'GET /api/offers': { query: offerQuery, answer: z.array(offer) },
  'GET /api/offers/:id': { answer: offer },
  'GET /api/offers/:id/pdf': {},
  'POST /api/offers/:id/accept': { body: acceptance, answer: acceptedOffer },
  'POST /api/offers/:id/decline': { body: declining, answer: success },
  'GET /api/billing': { answer: billingSummary },
  'GET /api/invoices': { query: invoiceQuery, answer: z.array(invoice) },
  'GET /api/invoices/:number': { answer: invoice },
  'GET /api/invoices/:number/pdf': {},
  'POST /api/invoices/:number/checkout': { answer: checkout },
  'GET /api/credit-notes/:number/pdf': {},

  'GET /api/staff/offers': { query: staffOfferQuery, answer: z.array(staffOffer) },
  'POST /api/staff/offers': { body: newOffer, answer: staffOffer },
  // The offer as it would be sent. Nothing is stored.
  'POST /api/staff/offers/preview': { body: newOffer, answer: offer },
  'GET /api/staff/offers/:id': { answer: staffOffer },
  'POST /api/staff/offers/:id/withdraw': { answer: success },
  'DELETE /api/staff/offers/:id': { answer: success },

  'GET /api/staff/orders/:orderNumber/billing': { answer: orderBilling },
  'POST /api/staff/orders/:orderNumber/confirm': { body: confirmation, answer: orderBilling },
  'POST /api/staff/orders/:orderNumber/deposit': { answer: invoice },
  'POST /api/staff/orders/:orderNumber/balance': { answer: invoice },

  'GET /api/staff/invoices': { query: staffInvoiceQuery, answer: z.array(invoice) },
  'POST /api/staff/invoices': { body: newInvoice, answer: invoice },
  'GET /api/staff/invoices/:id': { answer: invoice },
  // A draft's is made for the call, and marked as one.
  'GET /api/staff/invoices/:id/pdf': {},
  'PATCH /api/staff/invoices/:id': { body: draftChange, answer: invoice },
  'DELETE /api/staff/invoices/:id': { answer: success },
  'POST /api/staff/invoices/:id/issue': { body: issuing, answer: invoice },
  'POST /api/staff/drafts/issue': { body: issuingDrafts, answer: issuedDrafts },
  'POST /api/staff/invoices/:id/payments': { body: newPayment, answer: invoice },
  'POST /api/staff/invoices/:id/refunds': { body: newRefund, answer: invoice },
  'POST /api/staff/invoices/:id/credits': { body: newCredit, answer: invoice },
  'POST /api/staff/invoices/:id/waive': { body: newWaiver, answer: invoice },
  'POST /api/staff/transfers/:id/reverse': { answer: invoice },

  'GET /api/staff/money': { answer: moneyOverview },
  'GET /api/staff/exports/invoices.csv': { query: dayExportQuery },
  'GET /api/staff/exports/payments.csv': { query: dayExportQuery },
} satisfies CallDescriptions;
