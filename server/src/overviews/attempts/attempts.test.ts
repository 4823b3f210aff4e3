import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { linkTo } from '../../testing/queued-mail.ts';
import { book, consult, slotsAhead } from '../../testing/sample-bookings.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport, pdf } from '../../testing/support-forms.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const newKey = (key = randomUUID()) => ({ 'idempotency-key': key });
const lookUp = async (visitor, key) => (await visitor.get('/api/attempt', key)).json();
const ida = { firstName: 'Ida', lastName: 'Invited', email: 'ida@example.com', language: 'en' };

describe('looking an attempt up', () => {
  it('gives its own account what the call answered, and nobody else', async () => {
    const { site, client, founder } = await createTestOffice();
    const [first] = slotsAhead(site, 1);
    const calls = [
      (key) => client.post('/orders', shopOrder, key),
      (key) => book(client, first, {}, key),
      (key) => askForSupport(client, { files: [pdf()], headers: key }),
    ];

    for (const send of calls) {
      const key = newKey();
      expect(await lookUp(client, key)).toEqual({ isDone: false });

      const answer = (await send(key)).json();

      expect(await lookUp(client, key)).toEqual({ isDone: true, answer });
      for (const other of [founder, site.visitor()]) expect(await lookUp(other, key)).toEqual({ isDone: false });
    }

    const { id } = (await founder.post('/api/staff/clients', ida, newKey('a'))).json();
    expect(await lookUp(founder, newKey('a'))).toEqual({ isDone: true, answer: { id } });
  });

  it("finds a visitor's call with or without a session, unless its key is short enough to guess", async () => {
    const { site, client } = await createTestOffice();
    const visitor = site.visitor();
    const [booking, enquiry, short] = [newKey(), newKey(), newKey('a'.repeat(31))];

    const answer = (await consult(visitor, slotsAhead(site, 1)[0], {}, booking)).json();
    for (const key of [enquiry, short]) await visitor.enquire({}, key);

    for (const caller of [visitor, client]) expect(await lookUp(caller, booking)).toEqual({ isDone: true, answer });
    expect(await lookUp(visitor, enquiry)).toEqual({ isDone: true, answer: { success: true } });
    for (const key of [short, undefined]) expect(await lookUp(visitor, key)).toEqual({ isDone: false });
  });

  it('does not count a refused call as done', async () => {
    const { client } = await createTestOffice();

    await client.post('/orders', { ...shopOrder, amount: 1 }, newKey('a'));

    expect(await lookUp(client, newKey('a'))).toEqual({ isDone: false });
  });
});

describe('a key whose record no longer stands', () => {
  it('books a real meeting again once the first is cancelled by either side, or moved', async () => {
    const { site, client, office } = await createTestOffice();
    const [startTime, later] = slotsAhead(site, 1);
    const undoings = [
      (id) => client.delete(`/api/meetings/${id}`),
      (id) => office.post(`meetings/${id}/cancel`),
      (id) => client.patch(`/api/meetings/${id}`, { startTime: later }),
    ];
    let { id } = (await book(client, startTime, {}, newKey('a'))).json();

    for (const undo of undoings) {
      await undo(id);
      ({ id } = (await book(client, startTime, {}, newKey('a'))).json());

      expect((await client.get('/api/meetings')).json()[0]).toMatchObject({ id, startTime });
    }
  });

  it('books a real consultation again once the first is cancelled', async () => {
    const { site, office, takeMail } = await createTestOffice();
    const [visitor, key, [startTime]] = [site.visitor(), newKey(), slotsAhead(site, 1)];
    await consult(visitor, startTime, {}, key);
    const [, query] = linkTo('/cancel-consultation', await takeMail()).split('?');
    await visitor.delete(`/api/consultations/booking?${query}`);

    await consult(visitor, startTime, {}, key);

    expect(await office.read('meetings?period=upcoming')).toMatchObject([{ startTime }]);
  });

  it('makes a new order, step, update, site, enquiry, request or client', async () => {
    const { site, client, clientId, office } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await office.patch('orders/ORD-1001', { status: 'inProgress' });
    const partsOf = (part) => async () =>
      (await office.read('orders/ORD-1001'))[part].filter(({ title }) => title === 'New');
    const list = (path) => () => office.read(path);

    const kinds = [
      [
        (key) => client.post('/orders', shopOrder, key),
        list('orders?status=pending'),
        (id) => client.post(`/api/orders/${id}/cancel`),
      ],
      [
        (key) => office.post('orders/ORD-1001/steps', { title: 'New' }, key),
        partsOf('progress'),
        (id) => office.remove(`orders/ORD-1001/steps/${id}`),
      ],
      [
        (key) => office.post('orders/ORD-1001/news', { title: 'New' }, key),
        partsOf('news'),
        (id) => office.remove(`orders/ORD-1001/news/${id}`),
      ],
      [
        (key) => office.post(`clients/${clientId}/sites`, { title: 'Old' }, key),
        list('orders?status=completed'),
        (id) => office.remove(`orders/${id}`),
      ],
      [(key) => site.visitor().enquire({}, key), list('enquiries'), (id) => office.remove(`enquiries/${id}`)],
      [
        (key) => askForSupport(client, { headers: key }),
        list('support-requests'),
        (id) => office.remove(`support-requests/${id}`),
      ],
      [(key) => office.post('clients', ida, key), list('clients?search=ida@'), (id) => office.remove(`clients/${id}`)],
    ];

    for (const [create, read, undo] of kinds) {
      const key = newKey();
      await create(key);
      const [first] = await read();
      await undo(first.id);

      await create(key);

      expect((await read()).map(({ id }) => id === first.id)).toEqual([false]);
    }
  });
});

describe('cancelling twice with one key', () => {
  it('succeeds for a client and for a guest, and mails once', async () => {
    const { site, client, takeMail } = await createTestOffice();
    const [first, second] = slotsAhead(site, 1);
    const { id } = (await book(client, first)).json();
    await consult(client, second);
    const [, query] = linkTo('/cancel-consultation', await takeMail()).split('?');

    for (const url of [`/api/meetings/${id}`, `/api/consultations/booking?${query}`]) {
      const answers = await Promise.all([client.delete(url, newKey('a')), client.delete(url, newKey('a'))]);

      expect(answers.map(outcome)).toEqual(['200', '200']);
      expect(await takeMail()).toHaveLength(2);
      expect(outcome(await client.delete(url))).toBe('404 notFound');
    }
  });
});
