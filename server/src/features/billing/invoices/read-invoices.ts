import type { Invoice, InvoiceStatus, Party } from '@brace/contract';
import type { InferResult } from 'kysely';
import { holdCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { daysBetween } from '../../../platform/time/calendar-days.ts';
import { formatOrderNumber } from '../../orders/index.ts';
import type { BilledCompany } from '../records/billed-companies.ts';
import { agencyParty, readBilledCompanies } from '../records/billed-companies.ts';
import type { TransferRow } from '../records/billing-rows.ts';
import { creditNoteNumbers, invoiceNumbers } from '../records/document-numbers.ts';
import { pricesOf } from '../records/priced-lines.ts';
import { countedCents, standingOf } from './ledger.ts';
import { standardNote } from './reverse-charge.ts';

export type InvoiceRecord = Awaited<ReturnType<typeof readInvoices>>[number];

export type InvoiceQuery = ReturnType<typeof allInvoices>;

export function allInvoices(database: Database) {
  return database
    .selectFrom('invoices')
    .leftJoin('orders', 'orders.id', 'invoices.orderId')
    .selectAll('invoices')
    .select('orders.number as orderNumber');
}

/** Every read for a client starts here. */
export function issuedTo(database: Database, companyId: string): InvoiceQuery {
  return allInvoices(database).where('invoices.companyId', '=', companyId).where('invoices.status', '!=', 'draft');
}

export function noSuchInvoice(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such invoice.');
}

/** By its id or its number. */
export async function readInvoice(
  database: Database,
  idOrNumber: string,
  moment: Moment,
  among = allInvoices(database),
): Promise<InvoiceRecord> {
  const [invoice] = await readInvoices(database, among.where(invoiceNumbers.names(idOrNumber)), moment);
  if (!invoice) throw noSuchInvoice();
  return invoice;
}

/** Take the office's lock first, as all changes of money do. It works for a closed account too, which may be owed. */
export async function lockInvoice(transaction: Database, idOrNumber: string, moment: Moment): Promise<InvoiceRecord> {
  const found = transaction.selectFrom('invoices').select('companyId').where(invoiceNumbers.names(idOrNumber));
  await holdCompany(transaction, (await found.executeTakeFirstOrThrow(noSuchInvoice)).companyId);
  return readInvoice(transaction, idOrNumber, moment);
}

/** Each with its ledger, and where it stands today. */
export async function readInvoices(database: Database, query: InvoiceQuery, moment: Moment) {
  const rows = await query.execute();
  if (rows.length === 0) return [];

  const ids = rows.map(({ id }) => id);
  const partsOf = await readParts(database, ids);
  const companyOf = await readBilledCompanies(database, rows);
  return rows.map((row) => toRecord(row, partsOf(row.id), companyOf(row.companyId), moment));
}

async function readParts(database: Database, ids: string[]) {
  const transfers = await database
    .selectFrom('transfers')
    .selectAll()
    .where('invoiceId', 'in', ids)
    .orderBy('position')
    .execute();
  const credits = await database
    .selectFrom('creditNotes')
    .selectAll()
    .where('invoiceId', 'in', ids)
    .orderBy('number')
    .execute();
  const waivers = await database
    .selectFrom('feeWaivers')
    .selectAll()
    .where('invoiceId', 'in', ids)
    .orderBy('position')
    .execute();

  return (id: string) => {
    const isOwn = ({ invoiceId }: { invoiceId: string }) => invoiceId === id;
    return { transfers: transfers.filter(isOwn), credits: credits.filter(isOwn), waivers: waivers.filter(isOwn) };
  };
}

type Parts = ReturnType<Awaited<ReturnType<typeof readParts>>>;

function toRecord(row: InferResult<InvoiceQuery>[number], parts: Parts, company: BilledCompany, moment: Moment) {
  const today = todayOf(moment);
  const prices = pricesOf(row);
  const feesCountFrom = row.kind === 'deposit' ? null : row.dueOn;
  const standing = standingOf(
    { ...parts, totalCents: prices.totalCents, feesCountFrom, feesEndOn: row.feesEndOn },
    today,
  );
  const status = row.number === null ? ('draft' as const) : statusOf({ ...prices, ...standing });
  const issuer: Party = row.issuer ? JSON.parse(row.issuer) : agencyParty(moment.site);
  const recipient: Party = row.recipient ? JSON.parse(row.recipient) : company.party;

  return {
    ...row,
    ...prices,
    ...standing,
    status,
    number: row.number === null ? null : invoiceNumbers.format(row.number),
    orderNumber: row.orderNumber === null ? null : formatOrderNumber(row.orderNumber),
    clientId: company.clientId,
    issuer,
    recipient,
    note: row.note ?? standardNote(row.language, recipient, prices.taxPercent),
    daysUntilDue: status === 'open' && row.dueOn ? daysBetween(today, row.dueOn) : null,
    transfers: parts.transfers.map((transfer) => ({
      ...transfer,
      isDisputed: transfer.isDisputed === 1,
      refundableCents: refundableCentsOf(transfer, parts.transfers),
    })),
    creditNotes: parts.credits.map((credit) => ({ ...credit, number: creditNoteNumbers.format(credit.number) })),
  };
}

function statusOf(sums: Pick<Invoice, 'balanceCents' | 'creditedCents' | 'totalCents'>): InvoiceStatus {
  if (sums.balanceCents > 0) return 'open';
  return sums.creditedCents === sums.totalCents ? 'credited' : 'paid';
}

function refundableCentsOf(payment: TransferRow, all: TransferRow[]): number {
  if (payment.method !== 'stripe' || payment.kind !== 'payment') return 0;
  const withRefunds = all.filter(({ id, paymentId }) => id === payment.id || paymentId === payment.id);
  return Math.max(
    0,
    withRefunds.reduce((sum, transfer) => sum + countedCents(transfer), 0),
  );
}

export function isOverdue({ daysUntilDue }: Pick<Invoice, 'daysUntilDue'>): boolean {
  return daysUntilDue !== null && daysUntilDue < 0;
}
