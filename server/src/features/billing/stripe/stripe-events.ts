import type Stripe from 'stripe';
import { thePortal } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { askAboutCheckout, unendedCheckouts } from './checkouts.ts';
import { findPayment, recordStripeRefund } from './refunds.ts';
import { invoiceIdOf, recordSession } from './session-outcome.ts';
import type { StripeLink } from './stripe-client.ts';
import { tellFoundersOfStripe } from './stripe-notices.ts';

/** News of a refund or a dispute may overtake that of its payment. Nothing for a payment that is not the portal's. */
async function awaitPayment(link: StripeLink, paymentIntent: string | { id: string } | null) {
  const { database } = link.dependencies;
  if (!(await findPayment(database, paymentIntent))) {
    for (const checkout of await unendedCheckouts(database).execute()) await askAboutCheckout(link, checkout);
  }
  return findPayment(database, paymentIntent);
}

async function noteDispute(link: StripeLink, dispute: Stripe.Dispute): Promise<void> {
  const payment = await awaitPayment(link, dispute.payment_intent);
  if (!payment) return;

  await writer(link.dependencies)(thePortal(link.log), async (transaction, act) => {
    const invoice = await lockInvoice(transaction, payment.invoiceId, act);
    if (invoice.transfers.some(({ id, isDisputed }) => id === payment.id && isDisputed)) return;

    await transaction.updateTable('transfers').set({ isDisputed: 1 }).where('id', '=', payment.id).execute();
    await tellFoundersOfStripe(transaction, 'disputed', invoice, dispute.amount, act);
    await auditBilling(transaction, 'paymentDisputed', invoice, { to: dispute.amount }, act);
  });
}

/** Events come late, twice and in any order, so each only says what to ask Stripe about. */
export async function takeEvent(link: StripeLink, event: Stripe.Event): Promise<void> {
  const { stripe, dependencies } = link;

  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.async_payment_failed':
    case 'checkout.session.expired': {
      const told = event.data.object;
      if (!(await invoiceIdOf(dependencies.database, told))) return;
      return recordSession(link, await stripe.checkout.sessions.retrieve(told.id), {
        hasDebitFailed: event.type === 'checkout.session.async_payment_failed',
        paidAt: told.payment_status === 'paid' ? event.created : undefined,
      });
    }
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed': {
      const told = event.data.object;
      if (!(await awaitPayment(link, told.payment_intent))) return;
      return recordStripeRefund(link, await stripe.refunds.retrieve(told.id));
    }
    case 'charge.dispute.created':
      return noteDispute(link, event.data.object);
  }
}
