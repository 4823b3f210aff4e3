import type { BillingSummary, Invoice } from '@brace/contract';
import { invoice as invoiceSchema, officePageSize, type staffInvoiceQuery } from '@brace/contract';
import type * as z from 'zod/mini';
import { companyIdOf } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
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
  if (status === 'attention') query = needingAttention(database, query, moment);
  else if (status) query = query.where('invoices.status', '=', status);
  if (search) query = query.where(matchesSearch(search, ['invoices']));
  if (before) {
    const last = await among.where(invoiceNumbers.names(before)).executeTakeFirstOrThrow(unknownCursor);
    query = query.where('invoices.position', '<', last.position);
  }
  return readInvoices(database, query, moment);
}

function needingAttention(database: Database, query: InvoiceQuery, moment: Moment): InvoiceQuery {
  const underWay = database.selectFrom('transfers').select('invoiceId').where('state', '=', 'pending');

  return query.where((where) =>
    where.or([
      where('invoices.status', '=', 'draft'),
      where('invoices.status', '=', 'open').and('dueOn', '<=', addDays(todayOf(moment), soonDays)),
      where('owedBackSince', 'is not', null),
      where('invoices.id', 'in', underWay),
    ]),
  );
}

/** The drafts, and those on which either side owes anything. */
export function unsettled(among: InvoiceQuery): InvoiceQuery {
  return among.where((where) => where('invoices.status', 'in', ['draft', 'open']).or('owedBackSince', 'is not', null));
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
