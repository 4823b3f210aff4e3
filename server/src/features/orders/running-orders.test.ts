import { authorityStatements } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { createTestOffice, mondayMorning, officeOf } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const path = 'orders/ORD-1001';

async function orderPlaced(order = shopOrder) {
  const test = await createTestOffice();
  await test.client.post('/orders', order);
  return {
    ...test,
    placedMails: await test.takeMail(),
    moveTo: (status, more = {}) => test.office.patch(path, { status, ...more }),
    seenByClient: async () => (await test.client.get('/orders/ORD-1001')).json(),
  };
}

describe('running an order', () => {
  it("leads the founders' mail into the office", async () => {
    const { placedMails } = await orderPlaced();

    expect(placedMails.map(({ body }) => body.button.path)).toContain('/office/orders?order=ORD-1001');
  });

  it('writes board and mail in Bulgarian when an English-speaking founder starts a Bulgarian order', async () => {
    const { client, moveTo, seenByClient, takeMail } = await orderPlaced();
    await client.patch('/api/account', { language: 'bg' });

    expect(await moveTo('inProgress')).toBe('200');

    const { startedAt, progress } = await seenByClient();
    expect([startedAt, progress.length]).toEqual([mondayMorning, 5]);
    expect(progress[0]).toMatchObject({ title: 'Проучване', inProgress: true });
    expect(await takeMail()).toMatchObject([
      { to: ana.email, body: { language: 'bg', heading: 'Работата по поръчка ORD-1001 започна' } },
    ]);
  });

  it('completes the remaining steps with the order, and allows no other move', async () => {
    const { client, moveTo, seenByClient, takeMail, auditedActions } = await orderPlaced();

    const outcomes = [];
    for (const status of ['completed', 'pending', 'inProgress', 'inProgress', 'completed', 'cancelled']) {
      outcomes.push(await moveTo(status));
    }

    const refused = '409 forbiddenMove';
    expect(outcomes).toEqual([refused, refused, '200', refused, '200', refused]);
    expect((await seenByClient()).progress.filter(({ completed }) => !completed)).toEqual([]);
    expect((await client.get('/auth/me')).json().orders.statistics).toMatchObject({ completedOrders: 1 });
    expect(await takeMail()).toHaveLength(2);
    expect(await auditedActions()).toEqual(['orderStarted', 'orderCompleted']);
  });

  it('tells the client why it is cancelled', async () => {
    const { moveTo, takeMail } = await orderPlaced();

    await moveTo('cancelled', { reason: 'We are <b>fully</b> booked.' });

    expect((await takeMail())[0].body.facts).toContainEqual({ label: 'Reason', value: 'We are <b>fully</b> booked.' });
  });

  it('tells the second of two founders who change it at once', async () => {
    const { site, office, moveTo, takeMail } = await orderPlaced();
    const other = officeOf(await site.signedInFounder('Mia'));
    const { version } = await office.read(path);

    const outcomes = await Promise.all([
      moveTo('inProgress', { version }),
      other.patch(path, { status: 'cancelled', version }),
    ]);

    expect(outcomes.sort()).toEqual(['200', '409 editConflict']);
    expect(await takeMail()).toHaveLength(1);
  });

  it('is either started or cancelled by its client, never both', async () => {
    const { office, client, moveTo } = await orderPlaced();
    const { version } = await office.read(path);

    const outcomes = await Promise.all([
      moveTo('inProgress', { version }),
      client.post('/api/orders/ORD-1001/cancel').then(outcome),
    ]);

    expect([
      ['200', '409 orderStarted'],
      ['409 editConflict', '200'],
    ]).toContainEqual(outcomes);
  });
});

describe('an agreed price', () => {
  it('replaces the minimum, and is mailed once with its deposit to a client who can still cancel', async () => {
    const { office, client, takeMail, seenByClient } = await orderPlaced({ ...shopOrder, ...priced('premium') });

    for (const _attempt of [1, 2]) await office.patch(path, { amount: 12_500.5 });

    expect(await seenByClient()).toMatchObject({ amount: 12_500.5, isPriceAgreed: true });
    const [{ body }, ...others] = await takeMail();
    expect(others).toEqual([]);
    expect(body.paragraphs.join(' ')).toMatch(/still cancel.*deposit of \$6,250\.25\./);
    expect(body.facts).toContainEqual({ label: 'Price', value: '$12,500.50' });
    expect(await office.read('audit?subjectId=ORD-1001')).toMatchObject([
      { action: 'priceSet', actorName: 'Max Example', from: String(priced('premium').amount), to: '12500.5' },
    ]);
    expect(outcome(await client.post('/api/orders/ORD-1001/cancel'))).toBe('200');
  });

  it('is refused for a fixed tier, as text, and together with a status', async () => {
    const { office } = await orderPlaced();

    expect(await office.patch(path, { amount: 100 })).toBe('409 priceNotOpen');
    expect(await office.patch(path, { amount: '2.500,00' })).toBe('400 invalidInput');
    expect(await office.patch(path, { amount: 100, status: 'inProgress' })).toBe('400 invalidInput');
  });
});

describe('a penetration test', () => {
  const pentest = { category: 'pentest', ...priced('network') };
  const authorise = async (client, changes = {}) =>
    outcome(
      await client.post('/api/orders/ORD-1001/authorisation', {
        targets: 'a.example.com',
        confirmed: true,
        ...changes,
      }),
    );

  it('starts only when its client has authorised the targets, which then stay as they are', async () => {
    const { client, moveTo, seenByClient, takeMail, placedMails } = await orderPlaced(pentest);
    expect(JSON.stringify(placedMails)).toContain('list the targets');
    expect(await moveTo('inProgress')).toBe('409 notAuthorised');

    await authorise(client, { language: 'de' });
    await client.patch('/api/account', { firstName: 'Anna' });

    const mails = await takeMail();
    expect(mails).toMatchObject([{ subject: expect.stringContaining('authorised the targets') }]);
    expect(JSON.stringify(mails)).not.toContain('a.example.com');
    expect(await moveTo('inProgress')).toBe('200');
    expect(await authorise(client, { targets: 'b.example.com' })).toBe('409 orderStarted');
    expect((await seenByClient()).authorisation).toEqual({
      targets: 'a.example.com',
      statement: authorityStatements.de,
      confirmedBy: { name: 'Ana Example', email: ana.email },
      confirmedAt: mondayMorning,
    });
  });

  it('keeps every list of targets, and tells a founder who saw an earlier one', async () => {
    const { site, office, client, moveTo } = await orderPlaced(pentest);
    await authorise(client);
    const { version } = await office.read(path);

    await authorise(client, { targets: 'b.example.com' });

    expect(await moveTo('inProgress', { version })).toBe('409 editConflict');
    expect((await office.read(path)).authorisation.targets).toBe('b.example.com');
    expect(await site.rows('orderAuthorisations')).toHaveLength(2);
  });

  it('is authorised by nobody but its client, and only with the confirmation', async () => {
    const { founder, client } = await orderPlaced(pentest);

    expect(await authorise(founder)).toBe('404 notFound');
    expect(await authorise(client, { confirmed: false })).toBe('400 invalidInput');
  });

  it('is the only kind of order that takes targets', async () => {
    expect(await authorise((await orderPlaced()).client)).toBe('409 notPentest');
  });
});
