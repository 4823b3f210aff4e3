import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';

const secretKey = 'sk_test_stand_in';
const webhookSecret = 'whsec_stand_in';

// Held to the SDK's types, in the fields that it has.
type Session = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'url'
  | 'status'
  | 'payment_status'
  | 'payment_intent'
  | 'amount_total'
  | 'currency'
  | 'metadata'
  | 'success_url'
> & { locale: string | null };
type Payment = Pick<Stripe.PaymentIntent, 'id' | 'status' | 'amount' | 'created'>;
type Refund = Pick<Stripe.Refund, 'id' | 'status' | 'amount' | 'payment_intent' | 'metadata'>;
type Dispute = Pick<Stripe.Dispute, 'id' | 'amount' | 'payment_intent'>;

export type StandInEvent = Pick<Stripe.Event, 'id' | 'type' | 'created'> & {
  data: { object: Session | Refund | Dispute };
};

type Answer = [status: number, body: object];

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const refusal = (status: number, message: string): Answer => [
  status,
  { error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message } },
];
const found = (object: object | undefined): Answer => (object ? [200, object] : refusal(404, 'No such object'));

/** The calls of Stripe's API that the portal makes, as its documentation describes them, and a page to pay on. */
export class StripeStandIn {
  readonly sessions: Session[] = [];
  readonly refunds: Refund[] = [];
  /** Where its page sends the event of a payment. */
  webhookUrl?: string;
  /** Makes the API's calls fail, until it is unset. `afterActing` carries a call out, and fails only its answer. */
  fault?: { status: number; afterActing?: boolean };

  private readonly payments: Payment[] = [];
  private readonly answersByKey = new Map<string, Answer>();
  private readonly server = createServer((request, response) => this.serve(request, response));

  private constructor(private readonly clock: () => Date) {}

  static async start(clock = () => new Date()): Promise<StripeStandIn> {
    const standIn = new StripeStandIn(clock);
    await once(standIn.server.listen(0, '127.0.0.1'), 'listening');
    return standIn;
  }

  get settings() {
    return { secretKey, webhookSecret, origin: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}` };
  }

  get variables() {
    return { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret, STRIPE_ORIGIN: this.settings.origin };
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  sign(payload: string): string {
    return Stripe.webhooks.generateTestHeaderString({ payload, secret: webhookSecret, timestamp: this.seconds() });
  }

  /** The request that delivers an event, signed as of now. */
  deliveryOf(event: StandInEvent) {
    const body = JSON.stringify(event, null, 2);
    return {
      body,
      headers: { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': this.sign(body) },
    };
  }

  /** The client finishes the page at this address. */
  pay(url: string, way: 'card' | 'debit' = 'card'): StandInEvent {
    const session = this.sessionAt(url);
    if (session.status !== 'open') throw new Error(`The session is ${session.status}.`);

    const payment: Payment = {
      id: newId('pi'),
      status: way === 'card' ? 'succeeded' : 'processing',
      amount: session.amount_total ?? 0,
      created: this.seconds(),
    };
    this.payments.push(payment);
    session.status = 'complete';
    session.payment_status = way === 'card' ? 'paid' : 'unpaid';
    session.payment_intent = payment.id;
    return this.event('checkout.session.completed', session);
  }

  endDebit(url: string, outcome: 'succeeded' | 'failed'): StandInEvent {
    const session = this.sessionAt(url);
    for (const payment of this.payments.filter(({ id }) => id === session.payment_intent)) {
      payment.status = outcome === 'succeeded' ? 'succeeded' : 'requires_payment_method';
    }
    if (outcome === 'succeeded') session.payment_status = 'paid';
    return this.event(`checkout.session.async_payment_${outcome}`, session);
  }

  /** As a founder would in Stripe's own dashboard. */
  refundInDashboard(url: string, amount: number): StandInEvent {
    return this.event('refund.created', this.addRefund(String(this.sessionAt(url).payment_intent), amount, {}));
  }

  failRefund(refund: Refund): StandInEvent {
    refund.status = 'failed';
    return this.event('refund.failed', refund);
  }

  dispute(url: string): StandInEvent {
    const { payment_intent, amount_total } = this.sessionAt(url);
    return this.event('charge.dispute.created', { id: newId('dp'), amount: amount_total ?? 0, payment_intent });
  }

  private seconds(): number {
    return Math.floor(this.clock().getTime() / 1000);
  }

  private event(type: StandInEvent['type'], object: StandInEvent['data']['object']): StandInEvent {
    return { id: newId('evt'), type, created: this.seconds(), data: { object: structuredClone(object) } };
  }

  private sessionAt(url: string): Session {
    const session = this.sessions.find((each) => each.url === url);
    if (!session) throw new Error(`There is no session at ${url}.`);
    return session;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', this.settings.origin);
    const fields = request.method === 'GET' ? url.searchParams : new URLSearchParams(await text(request));
    if (url.pathname.startsWith('/pay/')) return this.servePage(request, response, url.href);

    const key = String(request.headers['idempotency-key'] ?? randomUUID());
    const answer = this.answersByKey.get(key) ?? this.answer(request, url.pathname, fields);
    this.answersByKey.set(key, answer);
    response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
  }

  private async servePage({ method }: IncomingMessage, response: ServerResponse, url: string): Promise<void> {
    const { amount_total, success_url } = this.sessionAt(url);
    if (method === 'GET') {
      const form = `<form method="post"><button>Pay ${amount_total} cents</button></form>`;
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<link rel="icon" href="data:,">${form}`);
      return;
    }

    const event = this.pay(url);
    if (this.webhookUrl) await fetch(this.webhookUrl, { method: 'POST', ...this.deliveryOf(event) });
    response.writeHead(303, { location: success_url ?? '' }).end();
  }

  private answer({ method, headers }: IncomingMessage, path: string, fields: URLSearchParams): Answer {
    if (headers.authorization !== `Bearer ${secretKey}`) return refusal(401, 'Invalid API Key provided');
    if (!this.fault) return this.act(`${method} ${path}`, fields);

    if (this.fault.afterActing) this.act(`${method} ${path}`, fields);
    return refusal(this.fault.status, 'The stand-in was told to fail');
  }

  private act(call: string, fields: URLSearchParams): Answer {
    const [id] = /\b(cs|pi|re)_\w+/.exec(call) ?? [];
    const session = this.sessions.find((each) => each.id === id);

    switch (id ? call.replace(id, ':id') : call) {
      case 'POST /v1/checkout/sessions':
        return this.createSession(fields);
      case 'GET /v1/checkout/sessions/:id':
        return found(session);
      case 'POST /v1/checkout/sessions/:id/expire':
        if (session?.status !== 'open') return refusal(400, 'Only an open session can be expired');
        session.status = 'expired';
        return [200, session];
      case 'GET /v1/payment_intents/:id':
        return found(this.payments.find((each) => each.id === id));
      case 'POST /v1/refunds':
        return this.createRefund(fields);
      case 'GET /v1/refunds/:id':
        return found(this.refunds.find((each) => each.id === id));
      case 'GET /v1/refunds':
        return [200, { object: 'list', has_more: false, data: this.refundsOf(fields.get('payment_intent')) }];
      default:
        return refusal(404, 'Unrecognized request URL');
    }
  }

  private createSession(fields: URLSearchParams): Answer {
    const amount =
      Number(fields.get('line_items[0][price_data][unit_amount]')) * Number(fields.get('line_items[0][quantity]'));
    if (fields.get('mode') !== 'payment' || !(amount >= 50 && amount <= 99_999_999))
      return refusal(400, 'Invalid session');

    const id = newId('cs');
    const session: Session = {
      id,
      url: `${this.settings.origin}/pay/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      amount_total: amount,
      currency: fields.get('line_items[0][price_data][currency]'),
      locale: fields.get('locale'),
      metadata: { invoiceId: fields.get('metadata[invoiceId]') ?? '' },
      success_url: fields.get('success_url'),
    };
    this.sessions.push(session);
    return [200, session];
  }

  private refundsOf(paymentId: string | null): Refund[] {
    return this.refunds.filter(({ payment_intent }) => payment_intent === paymentId);
  }

  private createRefund(fields: URLSearchParams): Answer {
    const payment = this.payments.find(
      ({ id, status }) => id === fields.get('payment_intent') && status === 'succeeded',
    );
    if (!payment) return refusal(400, 'No such payment');

    const amount = Number(fields.get('amount'));
    const earlier = this.refundsOf(payment.id).filter(({ status }) => status !== 'failed');
    if (earlier.reduce((sum, each) => sum + each.amount, amount) > payment.amount) return refusal(400, 'Too high');
    return [200, this.addRefund(payment.id, amount, { transferId: fields.get('metadata[transferId]') ?? '' })];
  }

  private addRefund(paymentId: string, amount: number, metadata: Refund['metadata']): Refund {
    const refund: Refund = { id: newId('re'), status: 'succeeded', amount, payment_intent: paymentId, metadata };
    this.refunds.push(refund);
    return refund;
  }
}
