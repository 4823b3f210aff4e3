import { describe, expect, it } from 'vitest';
import { insertRows, sampleOrder, takeNumbers } from '../../testing/seed-orders.ts';
import { statementsOf } from '../../testing/statements.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

async function clientWithManyOrders() {
  const { site, client, clientId } = await createTestOffice();
  const { company } = (await client.get('/auth/me')).json();
  const first = await takeNumbers(site.database, 'orders', 120);
  const orders = Array.from({ length: 120 }, (_, index) =>
    sampleOrder(first + index, clientId, site.clock().toISOString(), index === 0 ? 'pending' : 'cancelled'),
  );
  await insertRows(
    site.database,
    'orders',
    orders.map((order) => ({ ...order, companyId: company.id })),
  );
  return { site, client };
}

describe('a client with many orders', () => {
  it('downloads them all, though no statement reads more than a hundred', async () => {
    const { site, client } = await clientWithManyOrders();
    let download;

    const statements = await statementsOf(site.database, async () => {
      download = (await client.get('/api/account/export')).json();
    });

    expect(new Set(download.orders.map(({ orderNumber }) => orderNumber)).size).toBe(120);
    expect(Math.max(...statements.map(({ rows }) => rows))).toBe(100);
  });

  it('has even the oldest cancelled, and all deleted, on closing the account', async () => {
    const { site, client } = await clientWithManyOrders();

    expect(outcome(await client.post('/api/account/close', { currentPassword: ana.password }))).toBe('200');

    expect((await site.rows('outbox')).map(({ subject }) => subject).join()).toContain('ORD-1001');
    expect(await site.rows('orders')).toEqual([]);
  });
});
