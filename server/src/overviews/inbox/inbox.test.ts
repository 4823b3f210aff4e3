import { describe, expect, it } from 'vitest';
import { hourMs } from '../../platform/time/clock.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport } from '../../testing/support-forms.ts';
import { createTestOffice, mondayMorning } from '../../testing/test-office.ts';

const ask = async (client, priority) =>
  (await askForSupport(client, { fields: { ...anasRequest, priority } })).json().id;

describe('the inbox', () => {
  it('puts urgent requests first and the rest by their promise, across a weekend on which the clocks change', async () => {
    const { office, founder, client, setTime } = await createTestOffice();
    await founder.logIn({ email: 'max@agency.test', rememberMe: true });
    await client.logIn({ rememberMe: true });

    setTime('2027-03-12T17:00-05:00');
    await ask(client, 'low');
    setTime('2027-03-13T20:00-05:00');
    await client.enquire();
    setTime('2027-03-15T04:30-04:00');
    await client.post('/orders', shopOrder);
    setTime('2027-03-15T05:30-04:00');
    await client.enquire();
    await ask(client, 'high');

    expect(await office.read('inbox')).toMatchObject([
      { kind: 'support', isUrgent: true, dueAt: '2027-03-15T17:00:00.000Z', from: 'Ana Example' },
      { kind: 'enquiry', dueAt: '2027-03-14T13:00:00.000Z', subject: 'We need a new shop by spring.' },
      { kind: 'order', dueAt: '2027-03-15T20:30:00.000Z', awaitsClient: false },
      { kind: 'support', isUrgent: false, dueAt: '2027-03-15T21:00:00.000Z' },
      { kind: 'enquiry', dueAt: '2027-03-15T21:30:00.000Z' },
    ]);
  });

  it("counts a request's time from the first message that has no answer", async () => {
    const { site, office, client } = await createTestOffice();
    const id = await ask(client, 'high');
    const writeAgain = () => client.post(`/api/support-requests/${id}/messages`, { message: 'Any news?' });

    site.passTime(hourMs);
    await writeAgain();
    expect(await office.read('inbox')).toMatchObject([{ waitingSince: mondayMorning }]);

    await office.post(`support-requests/${id}/messages`, { message: 'Fixed' });
    expect(await office.read('inbox')).toEqual([]);

    await writeAgain();
    expect(await office.read('inbox')).toMatchObject([{ waitingSince: site.clock().toISOString() }]);
  });

  it('goes on after an item that has just been dealt with', async () => {
    const { site, office, client } = await createTestOffice();
    const id = await ask(client, 'high');
    await client.post('/orders', shopOrder);
    site.passTime(hourMs);
    await client.enquire();
    const [, order, enquiry] = await office.read('inbox');

    await office.patch(`support-requests/${id}`, { status: 'closed' });
    await office.patch('orders/ORD-1001', { status: 'inProgress' });

    expect(await office.read(`inbox?before=${id}`)).toEqual([enquiry]);
    expect(await office.read(`inbox?before=${order.id}`)).toEqual([enquiry]);
  });

  it('goes on from a cursor through every group, even when the item has been deleted', async () => {
    const { site, office, client } = await createTestOffice();
    const urgent = await ask(client, 'high');
    await client.post('/orders', { category: 'pentest', ...priced('webApp') });
    await client.enquire();
    site.passTime(hourMs);
    await client.post('/orders', shopOrder);
    const items = await office.read('inbox');
    expect(items.map(({ kind }) => kind)).toEqual(['support', 'enquiry', 'order', 'order']);

    expect(await office.remove(`support-requests/${urgent}`)).toBe('200');
    expect(await office.read(`inbox?before=${items[0].cursor}`)).toEqual(items.slice(1));
    expect(await office.remove(`enquiries/${items[1].id}`)).toBe('200');
    for (const next of [2, 3, 4]) {
      expect(await office.read(`inbox?limit=1&before=${items[next - 1].cursor}`)).toEqual(items.slice(next, next + 1));
    }
  });

  it.each(['nobody', 'urgent_tomorrow_1', 'ordinary_2027-13-45T00:00:00.000Z_1', 'other_2027-03-01T00:00:00.000Z_1'])(
    'refuses the cursor %s',
    async (cursor) => {
      const { office } = await createTestOffice();

      expect(await office.read(`inbox?before=${cursor}`)).toMatchObject({ fields: { before: 'invalid' } });
    },
  );

  it('puts an order last while it waits for its client to name targets or to accept a price', async () => {
    const { site, office, client } = await createTestOffice();
    const listed = async (query = '') => (await office.read(`inbox${query}`)).map(({ order }) => order.tier);
    for (const order of [
      { category: 'pentest', ...priced('network') },
      { ...shopOrder, ...priced('premium') },
    ]) {
      await client.post('/orders', order);
      site.passTime(1000);
    }
    const [premium, test] = await office.read('inbox');
    expect([premium, test]).toMatchObject([{ awaitsClient: false }, { awaitsClient: true }]);
    expect([await listed(`?before=${premium.id}`), await listed(`?before=${test.id}`)]).toEqual([['network'], []]);

    await office.patch('orders/ORD-1002', { amount: 12_000 });
    await client.post('/api/orders/ORD-1001/authorisation', { targets: 'shop.example.com', confirmed: true });

    expect(await office.read('inbox')).toMatchObject([
      { id: test.id, awaitsClient: false },
      { id: premium.id, awaitsClient: true },
    ]);
  });
});
