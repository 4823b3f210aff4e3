import type { Invoice } from '@brace/contract';
import { dayRangeQuery } from '@brace/contract';
import type { CsvExport, Reader } from '../../../platform/csv/csv-export.ts';
import type { Column, Page } from '../../../platform/csv/write-csv.ts';
import { asText, writeCsv } from '../../../platform/csv/write-csv.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { comesAfter } from '../../../platform/records/paging.ts';
import { toDollars } from '../../orders/index.ts';
import { countedCents } from '../invoices/ledger.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { allInvoices, noSuchInvoice, readInvoices } from '../invoices/read-invoices.ts';
import type { TransferRow } from '../records/billing-rows.ts';
import { creditNoteNumbers, invoiceNumbers } from '../records/document-numbers.ts';
import { wordsIn } from '../words/words.ts';
import { type DayRange, isWithin, refuseBackwardRange } from './day-ranges.ts';

/** Gives the function that finds the invoice of each of these records. */
async function invoicesOf(database: Database, records: { invoiceId: string }[], reader: Reader) {
  const ids = ['', ...records.map(({ invoiceId }) => invoiceId)];
  const invoices = await readInvoices(database, allInvoices(database).where('invoices.id', 'in', ids), reader);

  return ({ invoiceId }: { invoiceId: string }): InvoiceRecord => {
    const invoice = invoices.find(({ id }) => id === invoiceId);
    if (!invoice) throw noSuchInvoice();
    return invoice;
  };
}

function clientColumns({ language }: Reader): Column<{ invoice: InvoiceRecord }>[] {
  const t = wordsIn(language);
  return [
    [t('labels.client'), ({ invoice }) => invoice.recipient.name],
    [t('labels.country'), ({ invoice }) => invoice.recipient.country],
    // Otherwise a spreadsheet would drop the zeros that it starts with.
    [
      t('labels.taxId'),
      ({ invoice: { recipient } }) => (/^\d/.test(recipient.taxId) ? asText(recipient.taxId) : recipient.taxId),
    ],
    [t('facts.order'), ({ invoice }) => invoice.orderNumber ?? ''],
  ];
}

/** An invoice, or a credit note with the invoice that it corrects. Its `id` is its number. */
interface Document extends Pick<Invoice, 'issuedOn' | 'taxCents' | 'totalCents'> {
  id: string;
  invoice: InvoiceRecord;
  isCredit: boolean;
}

/** The invoices by their numbers, and then the credit notes by theirs. */
async function readDocuments(
  database: Database,
  range: DayRange,
  { limit, before = '' }: Page,
  reader: Reader,
): Promise<Document[]> {
  const lastCredit = creditNoteNumbers.parse(before);
  const next = allInvoices(database)
    .where('invoices.number', '>', invoiceNumbers.parse(before))
    .where(isWithin('issuedOn', range));
  const invoices = lastCredit ? [] : await readInvoices(database, next.orderBy('invoices.number').limit(limit), reader);
  if (invoices.length > 0)
    return invoices.map((invoice) => ({ ...invoice, id: invoice.number ?? '', invoice, isCredit: false }));

  const credits = await database
    .selectFrom('creditNotes')
    .selectAll()
    .where('number', '>', lastCredit)
    .where(isWithin('issuedOn', range))
    .orderBy('number')
    .limit(limit)
    .execute();
  const invoiceOf = await invoicesOf(database, credits, reader);
  return credits.map((credit) => ({
    id: creditNoteNumbers.format(credit.number),
    issuedOn: credit.issuedOn,
    taxCents: -credit.taxCents,
    totalCents: -credit.amountCents,
    invoice: invoiceOf(credit),
    isCredit: true,
  }));
}

function documentColumns(reader: Reader): Column<Document>[] {
  const t = wordsIn(reader.language);
  const decimalMark = reader.separator === 'comma' ? '.' : ',';
  const ofInvoice = (cell: (invoice: InvoiceRecord) => string | number) => (row: Document) =>
    row.isCredit ? '' : cell(row.invoice);

  return [
    [t('labels.number'), ({ id }) => id],
    [t('labels.kind'), ({ isCredit, invoice }) => t(isCredit ? 'kinds.creditNote' : `kinds.${invoice.kind}`)],
    [t('labels.issuedOn'), ({ issuedOn }) => issuedOn ?? ''],
    [t('labels.dueOn'), ofInvoice(({ dueOn }) => dueOn ?? '')],
    ...clientColumns(reader),
    [t('labels.subject'), ({ invoice }) => invoice.subject],
    [t('labels.subtotal'), ({ totalCents, taxCents }) => toDollars(totalCents - taxCents)],
    [t('labels.taxPercent'), ({ invoice }) => String(invoice.taxPercent).replace('.', decimalMark)],
    [t('labels.tax'), ({ taxCents }) => toDollars(taxCents)],
    [t('labels.total'), ({ totalCents }) => toDollars(totalCents)],
    [t('labels.corrects'), ({ isCredit, invoice }) => (isCredit ? (invoice.number ?? '') : '')],
    [t('labels.lateFees'), ofInvoice(({ lateFeeCents }) => toDollars(lateFeeCents))],
    [t('labels.credited'), ofInvoice(({ creditedCents }) => toDollars(creditedCents))],
    [t('labels.paid'), ofInvoice(({ paidCents }) => toDollars(paidCents))],
    [t('labels.balance'), ofInvoice(({ balanceCents }) => toDollars(balanceCents))],
    [t('columns.status'), ofInvoice(({ status }) => t(`statuses.${status}`))],
  ];
}

const invoiceExport: CsvExport<DayRange> = {
  name: 'invoices',
  query: dayRangeQuery,
  write(database, range, reader) {
    refuseBackwardRange(range);
    const readPage = (page: Page) => readDocuments(database, range, page, reader);
    return writeCsv({ columns: documentColumns(reader), readPage }, reader.separator);
  },
};

type Payment = TransferRow & { invoice: InvoiceRecord };

async function readPayments(
  database: Database,
  range: DayRange,
  { limit, before }: Page,
  reader: Reader,
): Promise<Payment[]> {
  let query = database
    .selectFrom('transfers')
    .selectAll()
    .where(isWithin('paidOn', range))
    .orderBy('paidOn')
    .orderBy('id');
  if (before) {
    const last = database.selectFrom('transfers').select(['paidOn', 'id']).where('id', '=', before);
    query = query.where(comesAfter(await last.executeTakeFirstOrThrow(), 'asc'));
  }

  const transfers = await query.limit(limit).execute();
  const invoiceOf = await invoicesOf(database, transfers, reader);
  return transfers.map((transfer) => ({ ...transfer, invoice: invoiceOf(transfer) }));
}

function paymentColumns(reader: Reader): Column<Payment>[] {
  const t = wordsIn(reader.language);

  return [
    [t('labels.issuedOn'), ({ paidOn }) => paidOn],
    [t('labels.kind'), ({ kind }) => t(`kinds.${kind}`)],
    [t('kinds.other'), ({ invoice }) => invoice.number ?? ''],
    ...clientColumns(reader),
    // Its sum is what has come in. What was reversed, has failed or is under way has a column of its own.
    [t('labels.amount'), (payment) => toDollars(countedCents(payment))],
    [t('labels.notCounted'), (payment) => (countedCents(payment) === 0 ? toDollars(payment.amountCents) : '')],
    [t('columns.status'), ({ state }) => t(`states.${state}`)],
    [t('labels.method'), ({ method }) => t(`methods.${method}`)],
    [t('labels.stripeId'), ({ stripeId }) => stripeId ?? ''],
    [t('sheet.note'), ({ note }) => note],
  ];
}

const paymentExport: CsvExport<DayRange> = {
  name: 'payments',
  query: dayRangeQuery,
  write(database, range, reader) {
    refuseBackwardRange(range);
    const readPage = (page: Page) => readPayments(database, range, page, reader);
    return writeCsv({ columns: paymentColumns(reader), readPage }, reader.separator);
  },
};

export const billingExports = [invoiceExport, paymentExport];
