import { onTestFinished } from 'vitest';
import { addDays, dateIn } from '../../../platform/time/calendar-days.ts';
import { type Furnish, json, takeToken } from '../../../testing/every-route/furnishing.ts';
import { takeQueuedMail } from '../../../testing/queued-mail.ts';
import { priced, shopOrder } from '../../../testing/sample-requests.ts';
import { StripeStandIn } from '../../../testing/stripe-stand-in.ts';
import { ana } from '../../../testing/visitor.ts';
import { sampleLines, sampleOffer } from './billing-agency.ts';

/** A lead's offer and a change request, a draft, an overpaid invoice with a credit note, and one that is overdue. */
export const furnish: Furnish = async ({ site, client, founder, runningOrder }) => {
  const today = dateIn(site.clock(), site.settings.site.timeZone);
  const post = (path: string, body?: object) => json(founder.post(`/api/staff/${path}`, body));
  const { id: companyId } = await json(client.get('/api/company'));
  const draft = () => post('invoices', { companyId, lines: sampleLines });

  await takeQueuedMail(site);
  const leads = await post('offers', sampleOffer);
  const token = await takeToken({ site }, '/offer');
  const change = await post('offers', { ...sampleOffer, email: ana.email, orderNumber: runningOrder });

  const overpaid = await post(`invoices/${(await draft()).id}/issue`);
  await post(`invoices/${overpaid.id}/payments`, { amountCents: overpaid.totalCents, paidOn: today });
  const { transfers, creditNotes } = await post(`invoices/${overpaid.id}/credits`, {
    amountCents: 500,
    reason: 'A discount',
  });

  const overdue = await post(`invoices/${(await draft()).id}/issue`);
  await site.database
    .updateTable('invoices')
    .set({ dueOn: addDays(today, -45) })
    .where('id', '=', overdue.id)
    .execute();
  await site.database
    .insertInto('feeWaivers')
    .values({ invoiceId: overdue.id, position: 0, amountCents: 1, waivedOn: today })
    .execute();

  const stripe = await StripeStandIn.start(site.clock);
  onTestFinished(() => stripe.stop());
  site.settings.stripe = stripe.settings;
  await client.post(`/api/invoices/${overdue.number}/checkout`);

  const { data: pending } = await json(client.post('/orders', shopOrder));
  const { data: confirmed } = await json(
    client.post('/orders', { ...shopOrder, ...priced('hours5'), category: 'support', title: `Shop (${runningOrder})` }),
  );
  await post(`orders/${confirmed.orderNumber}/confirm`);
  const { data: corrected } = await json(client.post('/orders', shopOrder));
  await post(`orders/${corrected.orderNumber}/confirm`);
  const [deposit] = await json(founder.get(`/api/staff/invoices?orderNumber=${corrected.orderNumber}`));
  await post(`invoices/${deposit.id}/credits`, { amountCents: deposit.totalCents, reason: 'A wrong address' });
  const money = { amountCents: 100, paidOn: today };

  return {
    ids: { offers: change.id, invoices: (await draft()).id, transfers: transfers[0].id },
    fields: { number: overdue.number, lines: sampleLines },
    routes: {
      'GET /api/offer': { token },
      'GET /api/offer/pdf': { token },
      'POST /api/offers/accept': { token, password: ana.password },
      'POST /api/offers/decline': { token },
      'POST /api/staff/offers': sampleOffer,
      'POST /api/staff/offers/preview': sampleOffer,
      'DELETE /api/staff/offers/{id}': { id: leads.id },
      'GET /api/credit-notes/{number}/pdf': { number: creditNotes[0].number },
      'POST /api/staff/orders/{orderNumber}/confirm': { orderNumber: pending.orderNumber },
      'POST /api/staff/orders/{orderNumber}/deposit': { orderNumber: corrected.orderNumber },
      'POST /api/staff/drafts/issue': { drafts: [{ id: (await draft()).id }] },
      'POST /api/staff/invoices/{id}/payments': { id: overdue.id, ...money },
      'POST /api/staff/invoices/{id}/refunds': { id: overpaid.id, ...money },
      'POST /api/staff/invoices/{id}/credits': { id: overdue.id, amountCents: 100 },
      'POST /api/staff/invoices/{id}/waive': { id: overdue.id },
    },
    signatures: { 'POST /api/stripe/webhook': { 'stripe-signature': stripe.sign('{}') } },
    otherIds: [overdue.id, overdue.number, change.number, creditNotes[0].number],
  };
};
