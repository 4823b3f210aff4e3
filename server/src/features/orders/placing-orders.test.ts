import { describe, expect, it } from 'vitest';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';

async function signedIn() {
  const site = await createTestApp();
  return { site, client: await site.signedInClient() };
}

describe('placing an order', () => {
  it('stores it as pending, under the next number', async () => {
    const { site, client } = await signedIn();

    const response = await client.post('/orders', { ...shopOrder, status: 'completed' });

    expect(response.json()).toEqual({ success: true, shouldRedirect: true, data: { orderNumber: 'ORD-1001' } });
    const now = site.clock().toISOString();
    expect((await client.get('/orders')).json()).toEqual([
      {
        ...shopOrder,
        id: expect.any(String),
        orderNumber: 'ORD-1001',
        namedAfterTier: false,
        isPriceAgreed: false,
        isEarlierWork: false,
        isCustom: false,
        confirmedAt: null,
        plannedStartOn: null,
        plannedEndOn: null,
        status: 'pending',
        createdAt: now,
        updatedAt: now,
        startedAt: null,
        completedAt: null,
      },
    ]);
  });

  it('gives simultaneous orders a number each', async () => {
    const { client } = await signedIn();

    const responses = await Promise.all(Array.from({ length: 20 }, () => client.post('/orders', shopOrder)));

    const numbers = responses.map((response) => response.json().data.orderNumber).sort();
    expect(numbers).toEqual(Array.from({ length: 20 }, (_, index) => `ORD-${1001 + index}`));
  });

  it('refuses an amount that differs from the catalogue, and tells the current one', async () => {
    const { site, client } = await signedIn();
    site.settings.site.prices.standard = 1024.35;

    const response = await client.post('/orders', shopOrder);

    expect(response.statusCode).toBe(409);
    expect(response.json()).toMatchObject({
      code: 'priceChanged',
      amount: 1024.35,
      fields: { amount: 'priceChanged' },
    });
    expect(await site.rows('orders')).toEqual([]);

    await client.post('/orders', { ...shopOrder, amount: 1024.35 });
    expect(await site.rows('orders')).toMatchObject([{ number: 1001, amountCents: 102_435 }]);
  });

  it('names a penetration test without a target after its tier', async () => {
    const { client } = await signedIn();

    await client.post('/orders', { category: 'pentest', ...priced('webApp') });

    const order = (await client.get('/orders/ORD-1001')).json();
    expect(order).toMatchObject({ title: 'Web application', namedAfterTier: true, description: '' });
  });

  it.each([
    ['category', 'required', { category: undefined }],
    ['category', 'invalid', { category: 'design' }],
    ['tier', 'invalid', priced('network')],
    ['tier', 'tierNotOrderable', { category: 'support', ...priced('emergency') }],
    ['title', 'required', { title: '  ' }],
    ['title', 'required', { title: '\u200b' }],
    ['title', 'tooLong', { title: 'x'.repeat(201) }],
    ['description', 'tooLong', { description: 'x'.repeat(5001) }],
    ['description', 'invalidCharacters', { description: 'a\0b' }],
    ['amount', 'invalid', { amount: '5000' }],
    ['amount', 'required', { amount: null }],
  ])('names %s as %s and stores nothing', async (field, problem, changes) => {
    const { site, client } = await signedIn();

    const response = await client.post('/orders', { ...shopOrder, ...changes });

    expect([response.statusCode, response.json().fields]).toEqual([400, { [field]: problem }]);
    expect(await site.rows('orders')).toEqual([]);
  });
});

describe('ordering support', () => {
  const support = (title: string) => ({ category: 'support', title, ...priced('hours10') });

  it("stores the project's real title, whatever was sent", async () => {
    const { client } = await signedIn();
    await client.post('/orders', { ...shopOrder, title: 'Shop (ORD-7)' });

    await client.post('/orders', support('Another site (ORD-1001) - Technical Support'));

    expect((await client.get('/orders/ORD-1002')).json().title).toBe('Shop (ORD-7) (ORD-1001) - Technical Support');
  });

  it('is refused for anything but a website of this client that is not cancelled', async () => {
    const { site, client } = await signedIn();
    await (await site.signedInClient('ben')).post('/orders', shopOrder);
    await client.post('/orders', { category: 'pentest', ...priced('network') });
    await client.post('/orders', shopOrder);
    await site.database.updateTable('orders').set({ status: 'cancelled' }).where('number', '=', 1003).execute();

    for (const project of ['(ORD-1001)', '(ORD-1002)', '(ORD-1003)', '(ORD-99999999999)', 'without a number']) {
      const response = await client.post('/orders', support(`Shop ${project} - Technical Support`));
      expect([response.statusCode, response.json().fields]).toEqual([400, { title: 'projectNotSupported' }]);
    }
    expect(await site.rows('orders')).toHaveLength(3);
  });
});

describe('an Idempotency-Key', () => {
  const key = { 'idempotency-key': 'first-try' };

  it('makes one order of simultaneous requests', async () => {
    const { site, client } = await signedIn();

    const responses = await Promise.all(Array.from({ length: 15 }, () => client.post('/orders', shopOrder, key)));

    for (const response of responses) expect(response.json().data).toEqual({ orderNumber: 'ORD-1001' });
    expect(await site.rows('orders')).toHaveLength(1);
  });

  it('repeats a lost answer, even after the price has changed', async () => {
    const { site, client } = await signedIn();
    const lost = await client.post('/orders', shopOrder, key);
    site.settings.site.prices.standard += 1;

    expect((await client.post('/orders', shopOrder, key)).body).toBe(lost.body);
  });

  it('is refused with a different body', async () => {
    const { site, client } = await signedIn();
    await client.post('/orders', shopOrder, key);

    const response = await client.post('/orders', { ...shopOrder, title: 'Blog' }, key);

    expect([response.statusCode, response.json().code]).toEqual([409, 'idempotencyKeyReused']);
    expect(await site.rows('orders')).toHaveLength(1);
  });

  it('is not used up by a refused request', async () => {
    const { client } = await signedIn();
    await client.post('/orders', { ...shopOrder, amount: 1 }, key);

    expect((await client.post('/orders', shopOrder, key)).statusCode).toBe(200);
  });

  it('belongs to one client', async () => {
    const { site, client } = await signedIn();
    await client.post('/orders', shopOrder, key);

    const response = await (await site.signedInClient('ben')).post('/orders', shopOrder, key);

    expect(response.json().data.orderNumber).toBe('ORD-1002');
  });

  it('is named when it is too long', async () => {
    const { client } = await signedIn();

    const response = await client.post('/orders', shopOrder, { 'idempotency-key': 'k'.repeat(256) });

    expect(response.json().fields).toEqual({ 'idempotency-key': 'tooLong' });
  });
});
