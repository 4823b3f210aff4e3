import { randomUUID } from 'node:crypto';
import type { NewPayment, NewRefund, Transfer } from '@brace/contract';
import type { Insertable } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { ApiError, fieldRefusal } from '../../../platform/http/api-error.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import { addDays, addMonths } from '../../../platform/time/calendar-days.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { mailInvoiceNews } from './invoice-mails.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { lockInvoice } from './read-invoices.ts';
import { refuseIfDraft, restate } from './restate.ts';

// Lock the invoice before any of these.

type NewTransfer = Omit<Insertable<Tables['transfers']>, 'id' | 'invoiceId' | 'position'>;

/** How each state is audited, and mailed where the client should hear of it. */
const events = {
  payment: {
    done: { action: 'paymentRecorded', mail: 'paid' },
    pending: { action: 'debitStarted', mail: undefined },
    failed: { action: 'debitFailed', mail: 'debitFailed' },
    reversed: { action: 'paymentReversed', mail: 'reversed' },
  },
  refund: {
    done: { action: 'refundRecorded', mail: 'refunded' },
    pending: { action: 'refundStarted', mail: undefined },
    failed: { action: 'refundFailed', mail: 'refundUndone' },
    reversed: { action: 'refundReversed', mail: 'refundUndone' },
  },
} as const;

async function announce(
  transaction: Database,
  before: InvoiceRecord,
  transfer: Pick<Transfer, 'id' | 'kind' | 'state' | 'amountCents'>,
  act: Act,
) {
  const { kind, state, amountCents } = transfer;
  const { action, mail } = events[kind][state];
  const invoice = await restate(transaction, before, act);

  // The client has heard nothing of a refund that fails before it is done.
  const wasDone = before.transfers.some((each) => each.id === transfer.id && each.state === 'done');
  const isNews = mail !== 'refundUndone' || wasDone;

  if (mail && isNews) await mailInvoiceNews(transaction, invoice, { event: mail, amountCents }, act);
  await auditBilling(transaction, action, invoice, { to: amountCents }, act);
  return invoice;
}

/** Gives the invoice as it stands then. */
export async function addTransfer(transaction: Database, invoice: InvoiceRecord, transfer: NewTransfer, act: Act) {
  refuseIfDraft(invoice);
  const position = await nextPosition(transaction, 'transfers', { invoiceId: invoice.id });
  const row = { ...transfer, id: randomUUID(), invoiceId: invoice.id, position };
  await transaction.insertInto('transfers').values(row).execute();
  return announce(transaction, invoice, row, act);
}

/** Gives the invoice as it stands then. */
export async function moveTransfer(
  transaction: Database,
  invoice: InvoiceRecord,
  id: string,
  change: Pick<Transfer, 'state'> & { paidOn?: string },
  act: Act,
) {
  const moved = transaction.updateTable('transfers').set(change).where('id', '=', id);
  return announce(transaction, invoice, await moved.returningAll().executeTakeFirstOrThrow(), act);
}

/** A deposit may have been paid before its invoice, but a day more than a year earlier is a slip. */
function checkedDay(paidOn: string, { issuedOn }: InvoiceRecord, act: Act): string {
  const today = todayOf(act);
  if (paidOn < addMonths(issuedOn ?? today, -12)) throw fieldRefusal('paidOn', 'dayInPast');
  // Where a founder is, it may be tomorrow already.
  if (paidOn > addDays(today, 1)) throw fieldRefusal('paidOn', 'dayInFuture');
  return paidOn > today ? today : paidOn;
}

export function recordPayment(
  transaction: Database,
  invoice: InvoiceRecord,
  { amountCents, paidOn, note }: NewPayment,
  act: Act,
) {
  const payment = { kind: 'payment', method: 'manual', state: 'done', amountCents, note } as const;
  return addTransfer(transaction, invoice, { ...payment, paidOn: checkedDay(paidOn, invoice, act) }, act);
}

export function refuseUnlessOwedBack(invoice: InvoiceRecord, amountCents: number): void {
  refuseIfDraft(invoice);
  if (amountCents > -invoice.balanceCents) throw fieldRefusal('amountCents', 'amountTooHigh');
}

export function recordRefund(transaction: Database, invoice: InvoiceRecord, wish: NewRefund, act: Act) {
  const { amountCents, note, paidOn = todayOf(act) } = wish;
  refuseUnlessOwedBack(invoice, amountCents);
  const refund = { kind: 'refund', method: 'manual', state: 'done', amountCents, note } as const;
  return addTransfer(transaction, invoice, { ...refund, paidOn: checkedDay(paidOn, invoice, act) }, act);
}

/** For a mistaken one. It stays on the invoice, and counts as never made. */
export async function reverseTransfer(transaction: Database, id: string, act: Act): Promise<InvoiceRecord> {
  const { invoiceId } = await transaction
    .selectFrom('transfers')
    .select('invoiceId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError(404, 'notFound', 'There is no such payment.'));
  const invoice = await lockInvoice(transaction, invoiceId, act);

  const transfer = invoice.transfers.find((each) => each.id === id);
  if (transfer?.method !== 'manual' || transfer.state !== 'done') {
    throw new ApiError(409, 'notReversible', 'Only what a founder has recorded can be reversed, and only once.');
  }
  return moveTransfer(transaction, invoice, id, { state: 'reversed' }, act);
}
