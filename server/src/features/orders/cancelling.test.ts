import { describe, expect, it } from 'vitest';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana } from '../../testing/visitor.ts';

/** Two websites, ORD-1001 and ORD-1002, and a pending support order for each, ORD-1003 and ORD-1004. */
async function websitesWithSupport() {
  const test = await createTestOffice();
  for (const _website of [1, 2]) await test.client.post('/orders', shopOrder);
  for (const title of ['Shop (ORD-1001)', 'Shop (ORD-1002)']) {
    await test.client.post('/orders', { category: 'support', ...priced('hours5'), title });
  }
  await test.takeMail();
  return { ...test, read: async (number) => (await test.client.get(`/orders/ORD-${number}`)).json() };
}

describe('cancelling a website', () => {
  it.each([
    ['its client', ({ client }) => client.post('/api/orders/ORD-1001/cancel'), []],
    ['a founder', ({ office }) => office.patch('orders/ORD-1001', { status: 'cancelled' }), ['ORD-1003', 'ORD-1001']],
  ])('by %s takes its pending support orders along, as announced', async (_who, cancel, audited) => {
    const test = await websitesWithSupport();
    const { read, office, takeMail } = test;
    const announced = [
      (await read(1001)).pendingSupportOrders,
      (await office.read('orders/ORD-1001')).pendingSupportOrders,
    ];

    await cancel(test);

    expect(await read(1003)).toMatchObject({ status: 'cancelled', cancelledWith: 'ORD-1001' });
    expect(announced).toEqual(Array(2).fill([{ orderNumber: 'ORD-1003', tier: 'hours5' }]));
    expect(await read(1001)).toMatchObject({ cancelledWith: null, pendingSupportOrders: [] });
    expect(await read(1004)).toMatchObject({ status: 'pending' });
    const mail = (await takeMail()).find(({ to, subject }) => to === ana.email && subject.includes('ORD-1003'));
    expect(mail.body.paragraphs.join()).toContain('ORD-1001');
    expect((await office.read('audit')).map(({ subjectId }) => subjectId)).toEqual(audited);
  });

  it('leaves support that has started', async () => {
    const { read, office } = await websitesWithSupport();
    await office.patch('orders/ORD-1003', { status: 'inProgress' });

    await office.patch('orders/ORD-1001', { status: 'cancelled' });

    expect(await read(1003)).toMatchObject({ status: 'inProgress' });
  });

  it('keeps support that release 0.1.0 left pending from being started', async () => {
    const { site, office } = await websitesWithSupport();
    await site.database.updateTable('orders').set({ status: 'cancelled' }).where('number', '=', 1001).execute();

    expect(await office.patch('orders/ORD-1003', { status: 'inProgress' })).toBe('409 siteCancelled');
  });
});

describe("a founder's reason for cancelling an order", () => {
  it('is shown to both sides beside a board at rest, is exported, and goes when the account closes', async () => {
    const { client, office, read } = await websitesWithSupport();
    const reason = 'The budget has gone.';
    await office.patch('orders/ORD-1001', { status: 'inProgress' });

    await office.patch('orders/ORD-1001', { status: 'cancelled', reason });

    for (const order of [await read(1001), await office.read('orders/ORD-1001')]) {
      expect(order.cancellationReason).toBe(reason);
      expect(order.progress.map(({ inProgress }) => inProgress)).toEqual(Array(5).fill(false));
    }
    expect((await client.get('/api/account/export')).body).toContain(reason);

    await client.post('/api/account/close', { currentPassword: ana.password });
    expect(await office.read('orders')).toHaveLength(1);
    expect((await office.read('orders/ORD-1001')).cancellationReason).toBe('');
  });
});
