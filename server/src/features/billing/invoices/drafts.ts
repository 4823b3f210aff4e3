import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { DraftChange, Invoice, Language, NewInvoice, NewLine, Order } from '@brace/contract';
import { isForTime, sumsOf } from '@brace/contract';
import { lockCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../../platform/http/api-error.ts';
import type { Act } from '../../../platform/records/act.ts';
import { takeNumber } from '../../../platform/records/counters.ts';
import { forgetAttempts } from '../../../platform/records/idempotency.ts';
import { nextVersion } from '../../../platform/records/versions.ts';
import { searchText } from '../../../platform/search/search-text.ts';
import { findOrder } from '../../orders/index.ts';
import { readBilledCompany } from '../records/billed-companies.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { pricedColumns } from '../records/priced-lines.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { readInvoice } from './read-invoices.ts';
export interface NewDraft extends Pick<Invoice, 'kind' | 'companyId' | 'taxPercent'> {
  lines: NewLine[];
  order?: Order;
  /** By default its first line. */
  subject?: string;
  note?: string;
  language: Language;
}

const subjectLength = 200;

function subjectOf([first]: NewLine[]): string {
  const [row = ''] = first?.description.split(/[\r\n]/) ?? [];
  const letters = [...row];
  return letters.length > subjectLength ? `${letters.slice(0, subjectLength).join('')}…` : row;
}

export function invoiceSearchText(
  invoice: Pick<InvoiceRecord, 'number' | 'orderNumber' | 'subject' | 'recipient'>,
): string {
  return searchText(invoice.number ?? '', invoice.orderNumber ?? '', invoice.subject, invoice.recipient.name);
}

export function refuseIfIssued({ status }: InvoiceRecord): void {
  if (status === 'draft') return;
  throw new ApiError(409, 'invoiceIssued', 'This invoice has been issued. A credit note corrects it.');
}

/** Lock its company first. */
export async function storeDraft(transaction: Database, draft: NewDraft, act: Act): Promise<InvoiceRecord> {
  const { kind, companyId, order, lines, taxPercent, note, language, subject = subjectOf(lines) } = draft;
  const id = randomUUID();
  const { party: recipient } = await readBilledCompany(transaction, companyId);

  await transaction
    .insertInto('invoices')
    .values({
      id,
      position: await takeNumber(transaction, 'invoicePositions'),
      status: 'draft',
      kind,
      companyId,
      orderId: order?.id,
      subject,
      language,
      note,
      ...pricedColumns(lines, taxPercent),
      searchText: invoiceSearchText({ number: null, orderNumber: order?.orderNumber ?? null, subject, recipient }),
      createdAt: act.now.toISOString(),
    })
    .execute();

  const invoice = await readInvoice(transaction, id, act);
  await auditBilling(transaction, 'invoiceDrafted', invoice, { to: invoice.totalCents }, act);
  return invoice;
}

/** One that a founder writes. */
export async function draftInvoice(transaction: Database, wish: NewInvoice, act: Act): Promise<InvoiceRecord> {
  const { companyId, orderNumber, taxPercent = 0 } = wish;
  await lockCompany(transaction, companyId);
  const order = orderNumber ? await findOrder(transaction, companyId, orderNumber) : undefined;
  // An earlier site can be removed again, and an invoice keeps its order for good.
  if (orderNumber && (!order || order.isEarlierWork)) throw invalidFields({ orderNumber: 'invalid' });

  const language = wish.language ?? (await readBilledCompany(transaction, companyId)).language;
  return storeDraft(transaction, { ...wish, kind: 'other', order, taxPercent, language }, act);
}

/** `isEdited` is false for the portal's own correction. */
export async function changeDraft(
  transaction: Database,
  draft: InvoiceRecord,
  change: DraftChange,
  act: Act,
  isEdited = true,
) {
  refuseIfIssued(draft);
  const { lines = draft.lines, taxPercent = draft.taxPercent, note, language } = change;
  const priced = pricedColumns(lines, taxPercent);
  // The portal never corrects the tax of a draft for time, so it can go on correcting the lines.
  const comparedTax = isForTime(draft) ? taxPercent : draft.taxPercent;
  const isRepriced = !isDeepStrictEqual(priced, pricedColumns(draft.lines, comparedTax));
  const subject = draft.kind === 'other' ? subjectOf(lines) : draft.subject;

  await transaction
    .updateTable('invoices')
    .set({
      ...priced,
      note,
      language,
      subject,
      isEdited: isEdited && isRepriced ? 1 : undefined,
      searchText: invoiceSearchText({ ...draft, subject }),
      version: nextVersion,
    })
    .where('id', '=', draft.id)
    .execute();
  const totals = { from: draft.totalCents, to: sumsOf(lines, taxPercent).totalCents };
  await auditBilling(transaction, 'draftEdited', draft, totals, act);
}

export async function discardDraft(transaction: Database, draft: InvoiceRecord, act: Act): Promise<void> {
  refuseIfIssued(draft);
  await transaction.deleteFrom('invoices').where('id', '=', draft.id).execute();
  await forgetAttempts(transaction, draft.id);
  await auditBilling(transaction, 'draftDiscarded', draft, { to: draft.totalCents }, act);
}
