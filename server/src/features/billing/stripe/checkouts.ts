import type { Language } from '@brace/contract';
import { addressInLanguage } from '@brace/contract';
import { thePortal } from '../../../identity/writes/callers.ts';
import type { Caller } from '../../../identity/writes/write.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { publicSiteSettings } from '../../../platform/settings/settings.ts';
import { invoicesPage } from '../invoices/invoice-sheets.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { readInvoice } from '../invoices/read-invoices.ts';
import { staleCheckoutsJobName } from '../invoices/restate.ts';
import type { CheckoutRow } from '../records/billing-rows.ts';
import { wordsIn } from '../words/words.ts';
import { recordSession } from './session-outcome.ts';
import type { StripeLink } from './stripe-client.ts';
import { isStripeError, stripeIdOf } from './stripe-client.ts';

/** Stripe's limits for dollars. */
const payableCents = { min: 50, max: 99_999_999 };

/** What is owed beyond the bank debits under way. */
function amountToAsk({ balanceCents, pendingCents }: InvoiceRecord): number {
  return balanceCents - pendingCents;
}

function refuseUnlessPayable(invoice: InvoiceRecord): void {
  const amountCents = amountToAsk(invoice);
  if (invoice.status !== 'open') throw new ApiError(409, 'nothingToPay', 'Nothing is owed on this invoice.');
  if (amountCents <= 0) throw new ApiError(409, 'debitUnderWay', 'A bank debit for this invoice is under way.');
  if (amountCents < payableCents.min || amountCents > payableCents.max) {
    throw new ApiError(409, 'amountNotPayableOnline', 'Only $0.50 to $999,999.99 can be paid online.');
  }
}

export function unendedCheckouts(database: Database) {
  return database
    .selectFrom('checkouts')
    .selectAll()
    .where('state', 'in', ['open', 'awaitingDebit'])
    .orderBy('createdAt');
}

/** Nothing where Stripe does not know it, as when live keys have replaced the test keys. */
function findSession(link: StripeLink, id: string) {
  return link.stripe.checkout.sessions.retrieve(id).catch((error) => {
    if (isStripeError(link, error) && error.statusCode === 404) return undefined;
    throw error;
  });
}

function giveUpCheckout({ dependencies, log }: StripeLink, id: string) {
  const open = { id, state: 'open' } as const;
  return writer(dependencies)(thePortal(log), async (transaction) => {
    await transaction
      .updateTable('checkouts')
      .set({ state: 'ended' })
      .where((where) => where.and(open))
      .execute();
  });
}

/** For the events that never come. */
export async function askAboutCheckout(link: StripeLink, { id, state }: CheckoutRow): Promise<void> {
  const session = await findSession(link, id);
  if (!session) return giveUpCheckout(link, id);
  if (session.status === 'open' && session.payment_status !== 'paid') return;

  // A session tells neither when it was paid, nor whether its debit is under way or has failed.
  const paymentId = stripeIdOf(session.payment_intent);
  const payment = paymentId ? await link.stripe.paymentIntents.retrieve(paymentId) : undefined;
  const hasFailed = payment?.status === 'requires_payment_method' || payment?.status === 'canceled';
  await recordSession(link, session, {
    hasDebitFailed: state === 'awaitingDebit' && hasFailed,
    finishedAt: payment?.created,
  });
}

/** Those whose page would take an amount that is no longer the one owed. */
export async function staleCheckouts(dependencies: Dependencies): Promise<CheckoutRow[]> {
  const { database } = dependencies;
  const stale = [];
  for (const checkout of await unendedCheckouts(database).where('state', '=', 'open').execute()) {
    const invoice = await readInvoice(database, checkout.invoiceId, momentOf(dependencies));
    if (checkout.amountCents !== amountToAsk(invoice)) stale.push(checkout);
  }
  return stale;
}

export async function endCheckout(link: StripeLink, checkout: CheckoutRow): Promise<void> {
  // Stripe refuses if it has just been paid, or has ended already.
  const expired = await link.stripe.checkout.sessions.expire(checkout.id).catch(() => undefined);
  await (expired ? recordSession(link, expired) : askAboutCheckout(link, checkout));
}

function createSession({ stripe, dependencies: { settings } }: StripeLink, invoice: InvoiceRecord, language: Language) {
  const page = (query: string) =>
    publicSiteSettings(settings).url + addressInLanguage(`${invoicesPage}/${invoice.number}${query}`, language);
  const name = `${wordsIn(language)(`kinds.${invoice.kind}`)} ${invoice.number}`;

  return stripe.checkout.sessions.create({
    mode: 'payment',
    locale: language,
    line_items: [
      { quantity: 1, price_data: { currency: 'usd', unit_amount: amountToAsk(invoice), product_data: { name } } },
    ],
    client_reference_id: invoice.number ?? undefined,
    metadata: { invoiceId: invoice.id },
    payment_intent_data: { description: name },
    success_url: page('?checkout=done'),
    cancel_url: page(''),
  });
}

/** Gives the address of Stripe's page. While one is open for this amount it is that one, so two tabs pay only once. */
export async function startCheckout(
  link: StripeLink,
  caller: Caller<Account>,
  invoiceId: string,
  language: Language,
): Promise<string> {
  const { dependencies } = link;
  const { database } = dependencies;
  const open = (source: Database) => unendedCheckouts(source).where((where) => where.and({ invoiceId, state: 'open' }));

  for (const checkout of await open(database).execute()) await askAboutCheckout(link, checkout);
  const invoice = await readInvoice(database, invoiceId, momentOf(dependencies));
  refuseUnlessPayable(invoice);

  const amountCents = amountToAsk(invoice);
  const fitting = (source: Database) => open(source).where('amountCents', '=', amountCents).executeTakeFirst();
  const earlier = await fitting(database);
  if (earlier) return earlier.url;

  const { id, url } = await createSession(link, invoice, language);
  if (!url) throw new Error(`Stripe gave no address for the session ${id}`);

  return writer(dependencies)(caller, async (transaction, act) => {
    // Of a double click's two sessions, nobody ever learns the second's address.
    const quicker = await fitting(transaction);
    if (quicker) return quicker.url;

    await transaction
      .insertInto('checkouts')
      .values({ id, invoiceId, amountCents, url, state: 'open', createdAt: act.now.toISOString() })
      .execute();
    act.runJobAfter(staleCheckoutsJobName);
    return url;
  });
}
