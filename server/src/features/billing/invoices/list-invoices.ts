import type { BillingSummary, Invoice, InvoiceStatus } from '@brace/contract';
import { invoice as invoiceSchema, officePageSize, type staffInvoiceQuery } from '@brace/contract';
import type * as z from 'zod/mini';
import { companyIdOf } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { filterBy, unknownCursor } from '../../../platform/records/paging.ts';
import type { Side } from '../../../platform/records/side.ts';
import { matchesSearch } from '../../../platform/search/search-text.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { addDays } from '../../../platform/time/calendar-days.ts';
import { isOrder } from '../../orders/index.ts';
import { invoiceNumbers } from '../records/document-numbers.ts';
import type { InvoiceQuery, InvoiceRecord } from './read-invoices.ts';
import { isOverdue, readInvoices } from './read-invoices.ts';

type Filters = z.infer<typeof staffInvoiceQuery>;

/** How long before its due day an invoice counts as due soon. */
export const soonDays = 3;

/** Newest first. */
export async function listInvoices(database: Database, among: InvoiceQuery, filters: Filters, moment: Moment) {
  const { limit = officePageSize, before, search, status, orderNumber, clientId } = filters;
  let query = among.orderBy('invoices.position', 'desc').limit(limit);

  if (clientId) query = query.where('invoices.companyId', '=', companyIdOf(database, clientId));
  if (orderNumber) query = query.where(isOrder(orderNumber));
  if (status === 'attention') query = query.where('invoices.id', 'in', needingAttention(database, moment));
  else if (status) query = query.where(filterBy('invoices.status', status, filters));
  if (search) query = query.where(await matchesSearch(database, search, ['invoices']));
  if (before) {
    const last = await among.where(invoiceNumbers.names(before)).executeTakeFirstOrThrow(unknownCursor);
    query = query.where('invoices.position', '<', last.position);
  }
  return readInvoices(database, query, moment);
}

// Each reason is a query of its own, which has an index. Given them joined by `or`, SQLite reads every invoice.

function needingAttention(database: Database, moment: Moment) {
  const dueSoon = idsWithStatus(database, 'open').where('dueOn', '<=', addDays(todayOf(moment), soonDays));
  return idsWithStatus(database, 'draft')
    .unionAll(dueSoon)
    .unionAll(idsOwedBack(database))
    .unionAll(idsWithTransferUnderWay(database));
}

/** The drafts, and those on which either side owes anything. */
export function unsettled(database: Database, among: InvoiceQuery): InvoiceQuery {
  const ids = idsWithStatus(database, 'draft')
    .unionAll(idsWithStatus(database, 'open'))
    .unionAll(idsOwedBack(database));
  return among.where('invoices.id', 'in', ids);
}

function idsWithStatus(database: Database, status: InvoiceStatus) {
  return database.selectFrom('invoices').select('id').where('status', '=', status);
}

function idsOwedBack(database: Database) {
  return database.selectFrom('invoices').select('id').where('owedBackSince', 'is not', null);
}

export function idsWithTransferUnderWay(database: Database) {
  return database.selectFrom('transfers').select('invoiceId as id').where('state', '=', 'pending');
}

/** As the API gives it to that side. */
export function presentInvoice(record: InvoiceRecord, side: Side, { site, stripe }: Settings): Invoice {
  const foundersOnly = side === 'client' && { note: '', isDisputed: false, refundableCents: 0 };

  // Parsing drops the columns that are the server's own.
  return invoiceSchema.parse({
    ...record,
    transfers: record.transfers.map((transfer) => ({ ...transfer, ...foundersOnly })),
    paymentInstructions: site.paymentInstructions ?? '',
    canPayOnline: stripe !== undefined,
  });
}

export function summaryOf(invoices: InvoiceRecord[]): BillingSummary {
  const sum = (centsOf: (invoice: InvoiceRecord) => number) =>
    invoices.reduce((total, invoice) => total + centsOf(invoice), 0);

  return {
    dueCents: sum(({ balanceCents }) => Math.max(0, balanceCents)),
    overdueCents: sum((invoice) => (isOverdue(invoice) ? invoice.balanceCents : 0)),
    owedBackCents: sum(({ balanceCents }) => Math.max(0, -balanceCents)),
    paidCents: sum(({ paidCents }) => paidCents),
  };
}
