import { describe, expect, it } from 'vitest';
import { dayMs, hourMs } from '../../platform/time/clock.ts';
import { book, checkIn, slotsAhead } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { bookMeeting, insertMeeting } from './booking.ts';

describe('booking a meeting', () => {
  it('makes one booking of twenty simultaneous requests for one slot, across instances', async () => {
    const first = await createTestApp();
    const second = await createTestApp({ database: first.database });
    const clients = [await first.signedInClient('ana'), await second.signedInClient('bob')];
    const [startTime] = slotsAhead(first, 1);

    const responses = await Promise.all(Array.from({ length: 20 }, (_, index) => book(clients[index % 2], startTime)));

    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, ...Array(19).fill(409)]);
    const [row, ...others] = await first.rows('meetings');
    expect(others).toEqual([]);
    await expect(insertMeeting(first.database, row, first.clock())).rejects.toThrow(/unique/i);
  });

  it('allows ten upcoming meetings, also when more are asked for at once', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();

    const responses = await Promise.all(
      slotsAhead(site, 1)
        .slice(0, 12)
        .map((startTime) => book(client, startTime)),
    );

    expect(responses.map((response) => response.json().code).filter(Boolean)).toEqual([
      'tooManyMeetings',
      'tooManyMeetings',
    ]);
  });

  it('needs from 2 hours to 180 days of notice', async () => {
    const site = await createTestApp();
    await site.signedInClient();
    const [client] = await site.rows('users');
    const attempt = (startTime, aheadMs) =>
      bookMeeting(
        site.database,
        { ...checkIn, description: '', startTime },
        { actor: client, site: site.settings.site, now: new Date(Date.parse(startTime) - aheadMs) },
      ).then(
        () => 'booked',
        (error) => error.fields.startTime,
      );

    expect(await attempt('2027-03-15T13:00:00Z', 2 * hourMs - 1)).toBe('notBookable');
    expect(await attempt('2027-03-15T13:00:00Z', 2 * hourMs)).toBe('booked');
    expect(await attempt('2027-03-16T13:00:00Z', 180 * dayMs + 1)).toBe('notBookable');
    expect(await attempt('2027-03-16T15:00:00+02:00', 180 * dayMs)).toBe('booked');
    expect(await attempt('2027-03-17T13:30:00Z', dayMs)).toBe('notBookable');
  });

  it.each([
    ['location', { mode: 'inPerson' }],
    ['title', { title: ' ' }],
    ['type', { type: 'party' }],
    ['timezone', { timezone: 'Nowhere' }],
    ['startTime', { startTime: 'tomorrow' }],
  ])('names a bad %s, and stores nothing', async (field, changes) => {
    const site = await createTestApp();
    const response = await book(await site.signedInClient(), slotsAhead(site, 1)[0], changes);

    expect([response.statusCode, Object.keys(response.json().fields)]).toEqual([400, [field]]);
    expect(await site.rows('meetings')).toEqual([]);
  });

  it('gives a repeated request its first answer', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const send = async () => (await book(client, slotsAhead(site, 1)[0], {}, { 'idempotency-key': 'once' })).json();

    expect(await send()).toEqual(await send());
    expect(await site.rows('outbox')).toHaveLength(2);
  });

  it("keeps one client's meeting from another", async () => {
    const site = await createTestApp();
    const [startTime, later] = slotsAhead(site, 1);
    const { id } = (await book(await site.signedInClient('ana'), startTime)).json();
    const other = await site.signedInClient('bob');

    const responses = [
      await other.patch(`/api/meetings/${id}`, { startTime: later }),
      await other.delete(`/api/meetings/${id}`),
      await other.get(`/api/meetings/${id}/invitation.ics`),
    ];

    expect(responses.map(({ statusCode }) => statusCode)).toEqual([404, 404, 404]);
    expect((await other.get('/api/meetings')).json()).toEqual([]);
  });
});
