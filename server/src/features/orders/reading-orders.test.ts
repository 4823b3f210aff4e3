import type { Order } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';

async function clientWithOrders(count: number) {
  const site = await createTestApp();
  const client = await site.signedInClient();
  for (let placed = 0; placed < count; placed++) await client.post('/orders', shopOrder);
  return { site, client };
}

describe('orders', () => {
  it('need a session, which is checked before the body', async () => {
    const visitor = (await createTestApp()).visitor();

    const responses = [
      await visitor.get('/orders'),
      await visitor.get('/orders/ORD-1001'),
      await visitor.post('/orders', '{broken', { 'content-type': 'application/json' }),
    ];

    for (const response of responses)
      expect([response.statusCode, response.json().code]).toEqual([401, 'unauthorized']);
  });

  it('are listed newest first, whole or by the page', async () => {
    const { client } = await clientWithOrders(3);
    const numbers = async (url: string) => (await client.get(url)).json<Order[]>().map((order) => order.orderNumber);

    expect(await numbers('/orders')).toEqual(['ORD-1003', 'ORD-1002', 'ORD-1001']);
    expect(await numbers('/orders?limit=2')).toEqual(['ORD-1003', 'ORD-1002']);
    expect(await numbers('/orders?limit=2&before=ORD-1002')).toEqual(['ORD-1001']);
  });

  it.each([
    ['limit', '0', 'invalid'],
    ['limit', 'many', 'invalid'],
    ['before', 'nothing', 'invalid'],
    ['before', '%00', 'invalidCharacters'],
  ])('name a %s of %s', async (field, value, problem) => {
    const { client } = await clientWithOrders(0);

    const response = await client.get(`/orders?${field}=${value}`);

    expect([response.statusCode, response.json().fields]).toEqual([400, { [field]: problem }]);
  });

  it('count pending and in progress as active, and leave cancelled ones out of the total', async () => {
    const { site, client } = await clientWithOrders(4);
    for (const [index, status] of (['inProgress', 'completed', 'cancelled'] as const).entries()) {
      await site.database
        .updateTable('orders')
        .set({ status })
        .where('number', '=', 1001 + index)
        .execute();
    }

    const { statistics } = (await client.get('/auth/me')).json().orders;

    expect(statistics).toEqual({ activeOrders: 2, completedOrders: 1, totalSpent: 3 * shopOrder.amount });
  });
});

describe('one order', () => {
  it('is found by its number or its id', async () => {
    const { client } = await clientWithOrders(1);

    const byNumber = (await client.get('/orders/ORD-1001')).json();

    expect(byNumber).toMatchObject(shopOrder);
    expect((await client.get(`/orders/${byNumber.id}`)).json()).toEqual(byNumber);
  });

  it('cannot be read by another client, or told from one that does not exist', async () => {
    const { site, client } = await clientWithOrders(1);
    const { id } = (await client.get('/orders/ORD-1001')).json();
    const other = await site.signedInClient('ben');

    for (const reference of ['ORD-1001', id, 'ORD-1002', 'ORD-99999999999999', '%00', "'"]) {
      const response = await other.get(`/orders/${reference}`);
      expect(response.statusCode).toBe(404);
      expect(response.json()).toEqual({ code: 'notFound', message: 'There is no such order.' });
    }
    expect((await other.get('/orders')).json()).toEqual([]);
    expect((await other.get('/auth/me')).json().orders.statistics.totalSpent).toBe(0);
  });

  it('shows its board and news once work has started, and still after it has ended', async () => {
    const { site, client } = await clientWithOrders(1);
    const read = async () => (await client.get('/orders/ORD-1001')).json();
    const { id: orderId, createdAt } = await read();
    const entry = { id: 'first', orderId, title: 'Design', description: '' };
    await site.database
      .insertInto('orderSteps')
      .values({ ...entry, position: 0, status: 'inProgress' })
      .execute();
    await site.database
      .insertInto('orderNews')
      .values({ ...entry, publishedAt: createdAt })
      .execute();
    expect(await read()).toMatchObject({ progress: [], news: [] });

    await site.database.updateTable('orders').set({ startedAt: createdAt, status: 'cancelled' }).execute();

    expect(await read()).toMatchObject({
      progress: [{ title: 'Design', completed: false, inProgress: false, completedAt: null }],
      news: [{ title: 'Design', publishDate: createdAt }],
    });
  });
});
