import type { NewRefund, Transfer } from '@brace/contract';
import type Stripe from 'stripe';
import { thePortal } from '../../../identity/writes/callers.ts';
import type { Caller } from '../../../identity/writes/write.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, fieldRefusal, invalidFields } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { addTransfer, moveTransfer, refuseUnlessOwedBack } from '../invoices/transfers.ts';
import type { TransferRow } from '../records/billing-rows.ts';
import type { StripeLink } from './stripe-client.ts';
import { isStripeError, stripeIdOf } from './stripe-client.ts';
import { tellFoundersOfStripe } from './stripe-notices.ts';

const states: Record<string, Transfer['state']> = { succeeded: 'done', failed: 'failed', canceled: 'failed' };

export function findPayment(database: Database, paymentIntent: string | { id: string } | null) {
  return database
    .selectFrom('transfers')
    .selectAll()
    .where((where) => where.and({ kind: 'payment', stripeId: stripeIdOf(paymentIntent) ?? '' }))
    .executeTakeFirst();
}

/** It is on record before Stripe hears of it, so a crash in between can neither lose it nor send it twice. */
export async function reserveRefund(transaction: Database, invoice: InvoiceRecord, wish: NewRefund, act: Act) {
  const { amountCents, note, paymentId } = wish;
  const payment = invoice.transfers.find(
    ({ id, method, kind }) => id === paymentId && method === 'stripe' && kind === 'payment',
  );
  if (!payment) throw invalidFields({ paymentId: 'invalid' });
  if (amountCents > payment.refundableCents) throw fieldRefusal('amountCents', 'amountTooHigh');
  refuseUnlessOwedBack(invoice, amountCents);

  const refund = { kind: 'refund', method: 'stripe', state: 'pending', amountCents, note, paymentId } as const;
  const { transfers } = await addTransfer(transaction, invoice, { ...refund, paidOn: todayOf(act) }, act);
  return { refundId: transfers.at(-1)?.id ?? '' };
}

async function applyRefund(
  transaction: Database,
  refund: Stripe.Refund,
  ownId: string | undefined,
  act: Act,
): Promise<void> {
  const payment = await findPayment(transaction, refund.payment_intent);
  if (!payment) return;
  const invoice = await lockInvoice(transaction, payment.invoiceId, act);
  const known = invoice.transfers.find(({ id, stripeId }) => stripeId === refund.id || (id === ownId && !stripeId));
  const state = states[refund.status ?? ''] ?? 'pending';

  if (!known) {
    // Made in Stripe's dashboard.
    const made = {
      kind: 'refund',
      method: 'stripe',
      state,
      amountCents: refund.amount,
      paymentId: payment.id,
    } as const;
    const after = await addTransfer(transaction, invoice, { ...made, stripeId: refund.id, paidOn: todayOf(act) }, act);
    if (state !== 'failed' && after.status === 'open') {
      await tellFoundersOfStripe(transaction, 'refundNeedsCredit', after, refund.amount, act);
    }
    return;
  }

  await transaction.updateTable('transfers').set({ stripeId: refund.id }).where('id', '=', known.id).execute();
  // News comes in any order. A refund can fail after it has succeeded, but never the reverse.
  if (state === known.state || state === 'pending' || known.state === 'failed') return;
  const after = await moveTransfer(transaction, invoice, known.id, { state }, act);
  if (state === 'failed') await tellFoundersOfStripe(transaction, 'refundFailed', after, refund.amount, act);
}

/** Takes a refund as Stripe has just given it. It is safe to repeat. */
export function recordStripeRefund(
  { dependencies, log }: StripeLink,
  refund: Stripe.Refund,
  ownId = refund.metadata?.transferId,
) {
  return writer(dependencies)(thePortal(log), (transaction, act) => applyRefund(transaction, refund, ownId, act));
}

export function pendingRefunds(database: Database) {
  return database
    .selectFrom('transfers')
    .innerJoin('transfers as payments', 'payments.id', 'transfers.paymentId')
    .selectAll('transfers')
    .select('payments.stripeId as paymentIntent')
    .$narrowType<{ paymentIntent: string }>()
    .where('transfers.state', '=', 'pending');
}

type PendingRefund = TransferRow & { paymentIntent: string };

/** Stripe keeps its answer to a key, even an error of its own, so only after such an answer does the key change. */
async function sendRefund(link: StripeLink, pending: PendingRefund): Promise<void> {
  const { id, amountCents, paymentIntent, failedAttempts } = pending;
  const wish = { payment_intent: paymentIntent, amount: amountCents, metadata: { transferId: id } };

  try {
    const refund = await link.stripe.refunds.create(wish, { idempotencyKey: `${id}-${failedAttempts}` });
    await recordStripeRefund(link, refund, id);
  } catch (error) {
    if (isStripeError(link, error)) await noteRefusal(link, pending, error.statusCode);
    throw error;
  }
}

/** Without a status, Stripe may have acted all the same, and the next try finds out. */
function noteRefusal(
  { dependencies, log }: StripeLink,
  { id, invoiceId, failedAttempts, amountCents }: PendingRefund,
  status = 0,
) {
  return writer(dependencies)(thePortal(log), async (transaction, act) => {
    const invoice = await lockInvoice(transaction, invoiceId, act);
    const isUnsent = invoice.transfers.some((each) => each.id === id && each.state === 'pending' && !each.stripeId);
    // The others mean that the same call is under way, or that it should come later.
    const isFinal = status >= 400 && status < 500 && status !== 409 && status !== 429;

    if (isUnsent && isFinal) {
      const after = await moveTransfer(transaction, invoice, id, { state: 'failed' }, act);
      await tellFoundersOfStripe(transaction, 'refundFailed', after, amountCents, act);
    } else if (status >= 500) {
      await transaction
        .updateTable('transfers')
        .set({ failedAttempts: failedAttempts + 1 })
        .where('id', '=', id)
        .execute();
    }
  });
}

/** For one that is still under way, or whose call has failed. */
export async function askAboutRefund(link: StripeLink, pending: PendingRefund): Promise<void> {
  const { refunds } = link.stripe;
  if (pending.stripeId) return recordStripeRefund(link, await refunds.retrieve(pending.stripeId));

  const { data } = await refunds.list({ payment_intent: pending.paymentIntent, limit: 100 });
  const made = data.find(({ metadata }) => metadata?.transferId === pending.id);
  await (made ? recordStripeRefund(link, made) : sendRefund(link, pending));
}

/** A founder's refund. If Stripe is away, it stays under way and a job sends it. */
export async function refundThroughStripe(
  link: StripeLink,
  caller: Caller<Account>,
  reserve: (transaction: Database, act: Act) => Promise<{ refundId: string }>,
): Promise<void> {
  const { database } = link.dependencies;
  const { refundId } = await writer(link.dependencies)(caller, reserve);

  const unsent = pendingRefunds(database).where('transfers.id', '=', refundId).where('transfers.stripeId', 'is', null);
  // A repeated call leaves one that has failed before to the job, which first looks whether it was made after all.
  const pending = await unsent.where('transfers.failedAttempts', '=', 0).executeTakeFirst();
  if (pending) await sendRefund(link, pending).catch((error) => link.log.error({ err: error }, 'cannot send a refund'));

  const { state } = await database
    .selectFrom('transfers')
    .select('state')
    .where('id', '=', refundId)
    .executeTakeFirstOrThrow();
  if (state === 'failed')
    throw new ApiError(409, 'stripeRefused', 'Stripe has refused this refund. Its dashboard says why.');
}
