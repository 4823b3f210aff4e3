import { describe, expect, it } from 'vitest';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const tuesday = (hour) => `2027-03-02T${hour}:00:00.000Z`;
const checkIn = { type: 'progress-review', mode: 'online', title: 'Check-in', timezone: 'UTC' };
const book = (client, startTime) => client.post('/api/meetings', { ...checkIn, startTime });

async function consult(visitor, startTime) {
  const guest = { name: 'Guest', email: 'guest@example.com', timezone: 'UTC', startTime };
  return visitor.post('/api/consultations', { ...guest, recaptchaToken: await visitor.botToken('consultation') });
}

describe('blocking time', () => {
  it('keeps clients and guests from booking a slot or moving to it, until it is opened', async () => {
    const { site, office, client, auditedActions } = await createTestOffice();
    const { id } = (await book(client, tuesday(14))).json();
    const startTime = tuesday(15);

    for (const _attempt of [1, 2]) await office.patch('calendar/slots', { startTime, isBlocked: true });

    expect(outcome(await book(client, startTime))).toBe('409 slotTaken');
    expect(outcome(await consult(site.visitor(), startTime))).toBe('409 slotTaken');
    expect(outcome(await client.patch(`/api/meetings/${id}`, { startTime }))).toBe('409 slotTaken');
    await office.patch('calendar/slots', { startTime, isBlocked: false });
    expect(outcome(await book(client, startTime))).toBe('200');
    expect(await auditedActions()).toEqual(['timeBlocked', 'timeOpened']);
  });

  it('takes whole days, up to a year, and counts the meetings that still stand in them', async () => {
    const { office, founder, client } = await createTestOffice();
    await book(client, tuesday(14));
    const days = { firstDay: '2027-03-02', lastDay: '2028-03-01', isBlocked: true };

    expect((await founder.patch('/api/staff/calendar/days', days)).json()).toEqual({ meetings: 1 });
    await office.patch('calendar/days', { firstDay: '2027-03-03', lastDay: '2027-03-03', isBlocked: false });
    await office.patch('calendar/slots', { startTime: tuesday(16), isBlocked: false });

    const week = await office.read('calendar?from=2027-03-01');
    expect(week.map(({ slots }) => slots.filter(({ isBlocked }) => isBlocked).length)).toEqual([0, 7, 0, 8, 8]);
    expect(week[1].date).toBe('2027-03-02');
    expect(week[1].slots[0].meeting.attendee).toEqual({ name: 'Ana Example', email: ana.email });
  });

  it('either refuses a booking made at the same moment, or reports it', async () => {
    const { founder, client } = await createTestOffice();
    const startTime = tuesday(15);

    const [block, booking] = await Promise.all([
      founder.patch('/api/staff/calendar/slots', { startTime, isBlocked: true }),
      book(client, startTime),
    ]);

    expect(block.json().meetings).toBe(booking.statusCode === 200 ? 1 : 0);
  });

  it('refuses a time at which no slot starts', async () => {
    const { office } = await createTestOffice();

    for (const startTime of ['2027-03-02T14:30:00Z', '2027-03-06T14:00:00Z', '0000-01-01T00:00:00Z']) {
      expect(await office.patch('calendar/slots', { startTime, isBlocked: true })).toBe('400 invalidInput');
    }
  });
});

describe('the meetings in the office', () => {
  it('are cancelled once, as by the agency, with the reason and a cancellation for both calendars', async () => {
    const { site, office, client, takeMail } = await createTestOffice();
    const { id } = (await book(client, tuesday(14))).json();
    await takeMail();

    expect(await office.post(`meetings/${id}/cancel`, { reason: 'We are ill.' })).toBe('200');
    expect(await office.post(`meetings/${id}/cancel`)).toBe('409 editConflict');

    const mails = await takeMail();
    const [toClient, toFounders] = [ana.email, site.settings.site.email].map(
      (address) => mails.find(({ to }) => to === address).body,
    );
    expect(mails.map(({ calendar }) => calendar.method)).toEqual(['CANCEL', 'CANCEL']);
    expect(toClient.paragraphs[0]).toContain('we have had to cancel');
    expect(toClient.facts).toContainEqual({ label: 'Reason', value: 'We are ill.' });
    expect(toFounders).toMatchObject({
      paragraphs: ['Max Example has cancelled it.'],
      button: { path: '/office/calendar' },
    });
  });

  it('are listed by period and by client, and cannot be cancelled once they are over', async () => {
    const { site, office, client, clientId, setTime, readInPages } = await createTestOffice();
    const ids = [];
    for (const hour of [17, 18, 19, 20, 21]) ids.push((await book(client, `2027-03-01T${hour}:00:00Z`)).json().id);
    await consult(site.visitor(), tuesday(14));
    await office.post(`meetings/${ids[4]}/cancel`);
    setTime('2027-03-01T18:30:00Z');
    const hoursOf = async (query) =>
      (await readInPages(`meetings?${query}&`)).map(({ startTime }) => new Date(startTime).getUTCHours());

    expect(await hoursOf('period=upcoming')).toEqual([18, 19, 20, 14]);
    expect(await hoursOf('period=past')).toEqual([17]);
    expect(await hoursOf('period=cancelled')).toEqual([21]);
    expect(await hoursOf(`clientId=${clientId}`)).toEqual([21, 20, 19, 18, 17]);
    expect(await office.post(`meetings/${ids[0]}/cancel`)).toBe('409 editConflict');
  });
});
