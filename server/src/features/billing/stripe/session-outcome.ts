import type { Transfer } from '@brace/contract';
import type Stripe from 'stripe';
import { thePortal } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { addTransfer, moveTransfer } from '../invoices/transfers.ts';
import type { CheckoutRow } from '../records/billing-rows.ts';
import type { StripeLink } from './stripe-client.ts';
import { stripeIdOf } from './stripe-client.ts';
import { tellFoundersOfStripe } from './stripe-notices.ts';

type Session = Stripe.Checkout.Session;

/** What the session itself does not tell. */
export interface SessionNews {
  hasDebitFailed?: boolean;
  /** When Stripe said that it was paid, in seconds. */
  paidAt?: number;
  /** When the client finished its page, in seconds. */
  finishedAt?: number;
}

/** Nothing while nobody has tried to pay. A complete session is unpaid while its bank debit is under way. */
function paymentStateOf(session: Session, { hasDebitFailed }: SessionNews): Transfer['state'] | undefined {
  if (session.payment_status === 'paid') return 'done';
  if (session.status !== 'complete') return undefined;
  return hasDebitFailed ? 'failed' : 'pending';
}

/** News that comes late must not make a payment late. */
function dayOfPayment(checkout: CheckoutRow | undefined, news: SessionNews, act: Act): string {
  const seconds = news.paidAt ?? (checkout?.state === 'open' ? news.finishedAt : undefined);
  const toldMs = seconds ? Math.max(seconds * 1000, Date.parse(checkout?.createdAt ?? '') || 0) : Infinity;
  return todayOf({ ...act, now: new Date(Math.min(toldMs, act.now.getTime())) });
}

/** By the portal's own note of it, or else by the session's, since a restored backup may lack that note. */
export async function invoiceIdOf(
  database: Database,
  session: Pick<Session, 'id' | 'metadata'>,
): Promise<string | undefined> {
  const noted = database.selectFrom('checkouts').select('invoiceId').where('id', '=', session.id);
  const invoice = await database
    .selectFrom('invoices')
    .select('id')
    .where((where) => where('id', 'in', noted).or('id', '=', session.metadata?.invoiceId ?? ''))
    .where('status', '!=', 'draft')
    .executeTakeFirst();
  return invoice?.id;
}

async function applySession(transaction: Database, session: Session, news: SessionNews, act: Act): Promise<void> {
  const invoiceId = await invoiceIdOf(transaction, session);
  if (!invoiceId) return;
  const invoice = await lockInvoice(transaction, invoiceId, act);
  const checkout = await transaction
    .selectFrom('checkouts')
    .selectAll()
    .where('id', '=', session.id)
    .executeTakeFirst();

  const stripeId = stripeIdOf(session.payment_intent) ?? session.id;
  const known = invoice.transfers.find(
    (transfer) => transfer.stripeId === stripeId || transfer.stripeId === session.id,
  );
  const told = paymentStateOf(session, news);
  // News comes in any order, so a payment only ever moves on.
  const isNews = told && known?.state !== told && known?.state !== 'done' && !(known && told === 'pending');
  const state = isNews ? told : known?.state;

  if (state || session.status === 'expired') {
    const change = { state: state === 'pending' ? 'awaitingDebit' : 'ended' } as const;
    await transaction.updateTable('checkouts').set(change).where('id', '=', session.id).execute();
  }
  if (!isNews) return;

  const amountCents = session.amount_total ?? checkout?.amountCents ?? 0;
  const paidOn = dayOfPayment(checkout, news, act);
  const payment = { kind: 'payment', method: 'stripe', state: told, amountCents, paidOn, stripeId } as const;
  const after = known
    ? await moveTransfer(transaction, invoice, known.id, { state: told, paidOn }, act)
    : await addTransfer(transaction, invoice, payment, act);
  if (told !== 'pending')
    await tellFoundersOfStripe(transaction, told === 'done' ? 'paid' : 'debitFailed', after, amountCents, act);
}

/** Takes a session as Stripe has just given it. It is safe to repeat, in any order and on any instance. */
export function recordSession(
  { dependencies, log }: StripeLink,
  session: Session,
  news: SessionNews = {},
): Promise<void> {
  return writer(dependencies)(thePortal(log), (transaction, act) => applySession(transaction, session, news, act));
}
