import type { NewCredit } from '@brace/contract';
import { shareOf } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, fieldRefusal } from '../../../platform/http/api-error.ts';
import type { Act } from '../../../platform/records/act.ts';
import { takeNumber } from '../../../platform/records/counters.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import type { PrintingAct } from '../documents/printing-writer.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { creditNoteNumbers } from '../records/document-numbers.ts';
import { mailInvoiceNews } from './invoice-mails.ts';
import { creditNoteSheet } from './invoice-sheets.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { refuseIfDraft, restate } from './restate.ts';

// Lock the invoice before any of these.

/** The tax is shared out over the running sum, so that the notes of a fully credited invoice add up to its tax. */
function taxOfCredit({ creditedCents, taxCents, totalCents }: InvoiceRecord, amountCents: number): number {
  return shareOf(taxCents, creditedCents + amountCents, totalCents) - shareOf(taxCents, creditedCents, totalCents);
}

export async function creditInvoice(
  transaction: Database,
  invoice: InvoiceRecord,
  { amountCents, reason }: NewCredit,
  act: PrintingAct,
) {
  refuseIfDraft(invoice);
  if (amountCents > invoice.totalCents - invoice.creditedCents) throw fieldRefusal('amountCents', 'amountTooHigh');

  const number = await takeNumber(transaction, 'creditNotes');
  const credit = { amountCents, taxCents: taxOfCredit(invoice, amountCents), reason, issuedOn: todayOf(act) };
  const creditNote = { ...credit, number: creditNoteNumbers.format(number) };
  const pdf = await act.print(creditNoteSheet(invoice, creditNote, act.settings));
  await transaction
    .insertInto('creditNotes')
    .values({ ...credit, number, invoiceId: invoice.id, fileId: pdf.id })
    .execute();

  const credited = await restate(transaction, invoice, act);
  await mailInvoiceNews(transaction, credited, { event: 'credited', amountCents, creditNote, attachments: [pdf] }, act);
  await auditBilling(transaction, 'invoiceCredited', credited, { to: amountCents }, act);
}

/** Waives the fees that are unpaid. What has been paid of them stays paid. */
export async function waiveFees(
  transaction: Database,
  invoice: InvoiceRecord,
  stopsFurtherFees: boolean,
  act: Act,
): Promise<void> {
  refuseIfDraft(invoice);
  const invoiceId = invoice.id;
  const today = todayOf(act);
  const amountCents = Math.min(invoice.lateFeeCents, invoice.balanceCents);
  const stopsAny = stopsFurtherFees && invoice.nextLateFee !== null;
  if (amountCents <= 0 && !stopsAny) throw new ApiError(409, 'noFeeToWaive', 'No late fee is owed on this invoice.');

  if (stopsAny) {
    await transaction.updateTable('invoices').set({ feesEndOn: today }).where('id', '=', invoiceId).execute();
    await auditBilling(transaction, 'feesStopped', invoice, {}, act);
  }
  if (amountCents > 0) {
    const position = await nextPosition(transaction, 'feeWaivers', { invoiceId });
    await transaction.insertInto('feeWaivers').values({ invoiceId, position, amountCents, waivedOn: today }).execute();
    await auditBilling(transaction, 'feesWaived', invoice, { to: amountCents }, act);
  }

  const waived = await restate(transaction, invoice, act);
  if (amountCents > 0) await mailInvoiceNews(transaction, waived, { event: 'waived', amountCents }, act);
}
