import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

describe('a new order', () => {
  it("mails the client the deposit and how to pay in the client's language, and the founders in theirs, once", async () => {
    const site = await createMailingApp({
      siteConfig: { prices: { standard: 5000 }, paymentInstructions: 'IBAN XX00\nName the order' },
    });
    const client = site.visitor();
    await client.register({ language: 'bg' });
    await client.logIn();

    for (const _attempt of [1, 2])
      await client.post('/orders', { ...shopOrder, amount: 5000 }, { 'idempotency-key': 'once' });
    await site.sendDueMail();

    expect(site.mailServer.inbox).toHaveLength(2);
    expect(site.mailServer.mailsTo(ana.email)[0].text).toMatch(/аванс от 50%: 2500\s\$.*IBAN XX00/s);
    expect(site.mailServer.mailsTo(site.settings.site.email)).toMatchObject([
      { subject: 'New order ORD-1001 from Ana Example', replyTo: [{ address: ana.email }] },
    ]);
    expect((await client.get('/orders/ORD-1001')).json().paymentInstructions).toContain('IBAN XX00');
  });

  it('asks for no deposit yet when its price is a minimum', async () => {
    const site = await createMailingApp();
    await (await site.signedInClient()).post('/orders', { ...shopOrder, ...priced('premium') });
    await site.sendDueMail();

    expect(site.mailServer.mailsTo(ana.email)[0].text).toContain('wait until we have agreed on the final price');
  });

  it('asks for no deposit when it is a monthly retainer', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    await client.post('/orders', shopOrder);
    await takeQueuedMail(site);

    await client.post('/orders', { category: 'support', ...priced('hours5'), title: 'Shop (ORD-1001)' });

    const text = (await takeQueuedMail(site)).find(({ to }) => to === ana.email).body.paragraphs.join();
    expect(text).toContain('month by month');
    expect(text).not.toContain('deposit');
  });

  it("keeps a test's target, and what a test or a support order says, out of the founders' mail", async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const description = 'The password is hunter2.';

    await client.post('/orders', shopOrder);
    await client.post('/orders', { category: 'pentest', ...priced('network'), title: 'vpn.corp.test', description });
    await client.post('/orders', { category: 'support', ...priced('hours5'), title: 'Shop (ORD-1001)', description });

    const toFounders = JSON.stringify((await takeQueuedMail(site)).filter(({ to }) => to !== ana.email));
    expect(toFounders).toContain(shopOrder.description);
    expect(toFounders).not.toMatch(/hunter2|vpn\.corp/);
  });
});

describe('cancelling an order', () => {
  async function orderPlaced() {
    const site = await createTestApp();
    const client = await site.signedInClient();
    await client.post('/orders', shopOrder);
    return { site, client, cancel: (by = client) => by.post('/api/orders/ORD-1001/cancel') };
  }

  it('takes a pending one out of the totals, and tells both sides once', async () => {
    const { site, client, cancel } = await orderPlaced();

    const responses = await Promise.all([cancel(), cancel()]);

    expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200]);
    expect((await client.get('/auth/me')).json().orders.statistics).toMatchObject({ activeOrders: 0, totalSpent: 0 });
    expect((await site.rows('outbox')).filter(({ subject }) => subject.includes('cancelled'))).toHaveLength(2);
  });

  it('is refused to another client, and once work has started', async () => {
    const { site, cancel } = await orderPlaced();
    expect((await cancel(await site.signedInClient('bob'))).statusCode).toBe(404);

    await site.database.updateTable('orders').set({ status: 'inProgress' }).execute();

    expect((await cancel()).json().code).toBe('orderStarted');
    expect(await site.rows('orders')).toMatchObject([{ status: 'inProgress' }]);
  });
});
