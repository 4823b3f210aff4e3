import { describe, expect, it, onTestFinished } from 'vitest';
import { StripeStandIn } from '../../../testing/stripe-stand-in.ts';
import { createTestApp } from '../../../testing/test-app.ts';
import { runJobs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';
import { billingAgency } from '../testing/billing-agency.ts';

/** With an invoice of $2,500 that is due on 2027-03-31. */
async function withStripe() {
  const stripe = await StripeStandIn.start(() => agency.site.clock());
  onTestFinished(() => stripe.stop());
  const agency = await billingAgency({ variables: stripe.variables });
  const { site, billing } = agency;
  const invoice = await agency.issue();
  await agency.takeMail();

  async function deliver(event) {
    const { body, headers } = stripe.deliveryOf(event);
    return outcome(await site.visitor().post('/api/stripe/webhook', body, headers));
  }
  const askForCheckout = () => billing.post('/api/invoices/INV-1001/checkout');

  return {
    ...agency,
    stripe,
    invoice,
    deliver,
    askForCheckout,
    checkout: async () => (await askForCheckout()).json().url,
    async standing() {
      const { status, balanceCents, transfers } = await agency.current(invoice);
      return [status, balanceCents, ...transfers.map(({ kind, state }) => `${kind} ${state}`)];
    },
  };
}

const unpaid = ['open', 250_000];
const paid = ['paid', 0, 'payment done'];

describe('a checkout', () => {
  it("asks for the balance in the payer's language, and only Stripe's word pays it", async () => {
    const { stripe, checkout, deliver, standing, billing, pay, invoice, site, takeHeadings } = await withStripe();
    await billing.patch('/api/account', { language: 'bg' });
    await pay(invoice, 100_000);

    const url = await checkout();

    expect(stripe.sessions).toMatchObject([{ url, amount_total: 150_000, currency: 'usd', locale: 'bg' }]);
    expect(stripe.sessions[0].success_url).toContain('/dashboard/invoices/INV-1001?checkout=done');
    // An event that claims more than Stripe has on record.
    const claim = {
      id: 'evt_1',
      type: 'checkout.session.completed',
      data: { object: { ...stripe.sessions[0], payment_status: 'paid' } },
    };
    await deliver(claim);
    await runJobs(site);
    expect(await standing()).toEqual(['open', 150_000, 'payment done']);

    await takeHeadings();
    expect(await deliver(stripe.pay(url))).toBe('200');
    expect(await standing()).toEqual(['paid', 0, 'payment done', 'payment done']);
    expect(await takeHeadings()).toEqual([
      'ana@example.com: We have received your payment for invoice INV-1001',
      'bea@example.com: Получихме плащането ви по фактура INV-1001',
      'hello@example.com: A payment for invoice INV-1001 has come in',
    ]);
  });

  it('is one page for a double click, and is refused once that is paid, even before the event comes', async () => {
    const { stripe, checkout, askForCheckout, standing } = await withStripe();

    const urls = [...(await Promise.all([checkout(), checkout()])), await checkout()];
    expect(new Set(urls).size).toBe(1);

    stripe.pay(urls[0]);
    expect(outcome(await askForCheckout())).toBe('409 nothingToPay');
    expect(await standing()).toEqual(paid);
  });

  it('is ended when the balance changes, by a payment or by a late fee', async () => {
    const { stripe, checkout, pay, invoice, setDay, site } = await withStripe();
    await checkout();

    await pay(invoice, 50_000);
    await checkout();
    setDay('2027-05-01');
    await runJobs(site);
    await checkout();

    expect(stripe.sessions.map(({ status, amount_total }) => `${status} ${amount_total}`)).toEqual([
      'expired 250000',
      'expired 200000',
      'open 203000',
    ]);
  });

  it('that Stripe does not know, as after a change of keys, holds up nothing', async () => {
    const { stripe, checkout, deliver, standing } = await withStripe();
    await checkout();
    stripe.sessions.length = 0;

    const foreign = { id: 'evt_1', type: 'refund.created', data: { object: { id: 're_1', payment_intent: 'pi_1' } } };
    expect(await deliver(foreign)).toBe('200');
    await deliver(stripe.pay(await checkout()));

    expect(await standing()).toEqual(paid);
  });

  it('says why it cannot start', async () => {
    const { stripe, askForCheckout, site, pay, invoice } = await withStripe();

    stripe.fault = { status: 500 };
    expect(outcome(await askForCheckout())).toBe('503 stripeUnavailable');
    await pay(invoice, 249_951);
    expect(outcome(await askForCheckout())).toBe('409 amountNotPayableOnline');
    site.settings.stripe = undefined;
    expect(outcome(await askForCheckout())).toBe('409 onlinePaymentOff');
  });
});

describe("Stripe's events", () => {
  it('are refused without a fresh signature over their very bytes', async () => {
    const { stripe, checkout, site, standing } = await withStripe();
    const { body, headers } = stripe.deliveryOf(stripe.pay(await checkout()));
    const send = async (...request) => outcome(await site.visitor().post('/api/stripe/webhook', ...request));

    expect(await send(body, { 'content-type': 'application/json' })).toBe('400 invalidSignature');
    expect(await send(`${body} `, headers)).toBe('400 invalidSignature');
    site.passTime(301_000);
    expect(await send(body, headers)).toBe('400 invalidSignature');
    expect(await standing()).toEqual(unpaid);
  });

  it('make one payment when they come twice, on two instances, as a job asks too', async () => {
    const { stripe, checkout, deliver, standing, site } = await withStripe();
    const second = await createTestApp({ database: site.database, variables: stripe.variables });
    const event = stripe.pay(await checkout());

    await Promise.all([deliver(event), deliver(event), runJobs(second)]);

    expect(await standing()).toEqual(paid);
  });

  it.each(['late', 'never'])('pay on the day of the payment when they come %s', async (when) => {
    const { stripe, checkout, deliver, current, invoice, site, setDay } = await withStripe();
    setDay('2027-04-30');
    const event = stripe.pay(await checkout());

    setDay('2027-05-02');
    await (when === 'late' ? deliver(event) : runJobs(site));

    expect(await current(invoice)).toMatchObject({ status: 'paid', lateFeeCents: 0 });
  });

  it('are to be sent again while Stripe cannot be asked, and find their invoice after a restore', async () => {
    const { stripe, checkout, deliver, standing, site } = await withStripe();
    const event = stripe.pay(await checkout());
    await site.database.deleteFrom('checkouts').execute();

    stripe.fault = { status: 500 };
    expect(await deliver(event)).toBe('503 stripeUnavailable');
    stripe.fault = undefined;
    expect(await deliver(event)).toBe('200');

    expect(await standing()).toEqual(paid);
  });

  it("are ignored when they are about another program's payments", async () => {
    const { deliver, standing } = await withStripe();

    for (const type of ['checkout.session.completed', 'refund.created', 'charge.dispute.created', 'customer.created']) {
      expect(
        await deliver({ id: 'evt_1', type, data: { object: { id: 'cs_other', payment_intent: 'pi_other' } } }),
      ).toBe('200');
    }
    expect(await standing()).toEqual(unpaid);
  });

  it('record a card payment that arrives after a transfer has settled the invoice, as owed back', async () => {
    const { stripe, checkout, deliver, pay, invoice, standing } = await withStripe();
    const event = stripe.pay(await checkout());

    await pay(invoice, 250_000);
    await deliver(event);

    expect(await standing()).toEqual(['paid', -250_000, 'payment done', 'payment done']);
  });

  it('tell the founders of a dispute once, and change no sum', async () => {
    const { stripe, checkout, deliver, standing, takeHeadings, current, invoice } = await withStripe();
    const url = await checkout();
    stripe.pay(url);

    await deliver(stripe.dispute(url));
    await deliver(stripe.dispute(url));

    expect((await takeHeadings()).filter((mail) => mail.includes('disputed'))).toEqual([
      'hello@example.com: A payment for invoice INV-1001 is disputed',
    ]);
    expect([await standing(), (await current(invoice)).transfers[0].isDisputed]).toEqual([paid, true]);
  });
});

describe('a bank debit', () => {
  it.each(['with an event', 'without one'])(
    'is never shown as paid while it is under way, and then fails %s',
    async (way) => {
      const { stripe, checkout, askForCheckout, deliver, standing, site, takeHeadings, setDay } = await withStripe();
      const url = await checkout();
      const completed = stripe.pay(url, 'debit');
      await deliver(completed);

      setDay('2027-04-01');
      await runJobs(site);
      expect([await standing(), await takeHeadings()]).toEqual([[...unpaid, 'payment pending'], []]);
      expect(outcome(await askForCheckout())).toBe('409 debitUnderWay');

      const failed = stripe.endDebit(url, 'failed');
      await (way === 'with an event' ? deliver(failed) : runJobs(site));
      await deliver(completed);

      expect(await standing()).toEqual([...unpaid, 'payment failed']);
      expect(await takeHeadings()).toContain('ana@example.com: Your payment for invoice INV-1001 has failed');
      expect(await checkout()).not.toBe(url);
    },
  );

  it.each([
    ['succeeded', paid],
    ['failed', [...unpaid, 'payment failed']],
  ])('has %s for good when its events come out of order', async (end, expected) => {
    const { stripe, checkout, deliver, standing } = await withStripe();
    const url = await checkout();
    const events = [stripe.pay(url, 'debit'), stripe.endDebit(url, end)];

    for (const event of events.toReversed()) await deliver(event);

    expect(await standing()).toEqual(expected);
  });
});

describe('a refund through Stripe', () => {
  /** Paid by card, and then $500 credited. */
  async function owingBack() {
    const agency = await withStripe();
    const { stripe, checkout, deliver, credit, invoice, office } = agency;
    await deliver(stripe.pay(await checkout()));
    const { transfers } = await credit(invoice, 50_000);
    const refund = (amountCents = 50_000, key = 'one') =>
      office.post(
        `invoices/${invoice.id}/refunds`,
        { amountCents, paymentId: transfers[0].id },
        { 'idempotency-key': key },
      );
    return { ...agency, refund };
  }
  const refunded = ['paid', 0, 'payment done', 'refund done'];

  it('goes once, up to what is owed back, and is owed again if it fails later', async () => {
    const { stripe, refund, deliver, standing, takeHeadings } = await owingBack();

    expect([await refund(50_001), await refund(), await refund(), await refund(1, 'two')]).toEqual([
      '400 amountTooHigh',
      '200',
      '200',
      '400 amountTooHigh',
    ]);
    expect([await standing(), stripe.refunds.length]).toEqual([refunded, 1]);

    await deliver(stripe.failRefund(stripe.refunds[0]));
    expect(await standing()).toEqual(['paid', -50_000, 'payment done', 'refund failed']);
    expect(await takeHeadings()).toContain('hello@example.com: A refund on invoice INV-1001 has failed');
  });

  it.each([false, true])('goes once after an error of Stripe, which had acted: %s', async (afterActing) => {
    const { stripe, refund, standing, site } = await owingBack();
    stripe.fault = { status: 500, afterActing };

    expect(await refund()).toBe('200');
    expect(await standing()).toEqual(['paid', 0, 'payment done', 'refund pending']);

    stripe.fault = undefined;
    await Promise.all([runJobs(site), runJobs(site)]);
    expect([await standing(), stripe.refunds.length]).toEqual([refunded, 1]);
  });

  it('is still owed back when Stripe refuses it, and the client hears nothing', async () => {
    const { stripe, refund, standing, takeHeadings } = await owingBack();
    await takeHeadings();
    stripe.fault = { status: 400 };

    expect(await refund()).toBe('409 stripeRefused');

    expect(await standing()).toEqual(['paid', -50_000, 'payment done', 'refund failed']);
    expect(await takeHeadings()).toEqual(['hello@example.com: A refund on invoice INV-1001 has failed']);
  });

  it("is recorded when it is made in Stripe's dashboard, even before its payment's event", async () => {
    const { stripe, checkout, deliver, standing } = await withStripe();
    const url = await checkout();
    const completed = stripe.pay(url);
    const created = stripe.refundInDashboard(url, 10_000);

    for (const event of [created, completed, created]) await deliver(event);

    expect(await standing()).toEqual(['open', 10_000, 'payment done', 'refund done']);
  });

  it("asks the founders for a credit note when it is made in Stripe's dashboard, and brings no late fee", async () => {
    const { stripe, checkout, deliver, takeMail, setDay, current, invoice } = await withStripe();
    const url = await checkout();
    await deliver(stripe.pay(url));
    await takeMail();

    await deliver(stripe.refundInDashboard(url, 250_000));

    const mails = await takeMail();
    expect(mails.find(({ to }) => to === 'hello@example.com').subject).toBe('A refund has reopened invoice INV-1001');
    expect(JSON.stringify(mails)).not.toContain('still to be paid');
    setDay('2027-07-01');
    expect(await current(invoice)).toMatchObject({ balanceCents: 250_000, lateFeeCents: 0 });
  });
});
