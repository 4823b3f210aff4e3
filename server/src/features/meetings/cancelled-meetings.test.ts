import { describe, expect, it } from 'vitest';
import { linkTo } from '../../testing/queued-mail.ts';
import { book, consult, slotsAhead } from '../../testing/sample-bookings.ts';
import { createTestOffice } from '../../testing/test-office.ts';

const reason = 'We are both ill.';

describe('a meeting that the agency has cancelled', () => {
  it('is shown with its reason to both sides, and to the client until its time has passed', async () => {
    const { site, client, office, setTime } = await createTestOffice();
    const booked = [];
    for (const startTime of slotsAhead(site, 0).slice(2, 5)) booked.push((await book(client, startTime)).json());
    const [withdrawn, dropped, standing] = booked;
    const list = async (query) => (await client.get(`/api/meetings${query}`)).json();

    await office.post(`meetings/${withdrawn.id}/cancel`, { reason });
    await client.delete(`/api/meetings/${dropped.id}`);

    expect(await list('?include=cancelled')).toMatchObject([
      { id: withdrawn.id, status: 'cancelled', cancellationReason: reason },
      { id: standing.id, cancellationReason: '' },
    ]);
    expect(await list('')).toMatchObject([{ id: standing.id }]);
    expect((await office.read('meetings?period=cancelled'))[1].cancellationReason).toBe(reason);
    expect((await client.get('/api/account/export')).body).toContain(reason);
    setTime(withdrawn.endTime);
    expect(await list('?include=cancelled')).toMatchObject([{ id: standing.id }]);
  });

  it('tells a guest the reason at their link', async () => {
    const { site, office, takeMail } = await createTestOffice();
    await consult(site.visitor(), slotsAhead(site, 1)[0]);
    const [, query] = linkTo('/cancel-consultation', await takeMail()).split('?');

    await office.post(`meetings/${(await office.read('meetings'))[0].id}/cancel`, { reason });

    const answer = await site.visitor().get(`/api/consultations/booking?${query}`);
    expect([answer.statusCode, answer.json().cancellationReason]).toEqual([404, reason]);
  });
});

describe('the meetings that stand in blocked time', () => {
  it('are listed until they are cancelled, or the time is opened', async () => {
    const { site, client, office } = await createTestOffice();
    const ids = [];
    for (const startTime of ['2027-03-03T14:00:00Z', '2027-03-03T15:00:00Z', '2027-03-04T14:00:00Z']) {
      ids.push((await book(client, startTime)).json().id);
    }
    await consult(site.visitor(), '2027-03-04T15:00:00Z');
    const standing = async () => (await office.read('meetings?period=upcoming&inBlockedTime=true')).map(({ id }) => id);
    const block = (isBlocked) =>
      office.patch('calendar/days', { firstDay: '2027-03-03', lastDay: '2027-03-03', isBlocked });

    await block(true);
    expect(await standing()).toEqual(ids.slice(0, 2));
    await office.post(`meetings/${ids[0]}/cancel`);
    expect(await standing()).toEqual([ids[1]]);
    await block(false);
    expect(await standing()).toEqual([]);
  });
});
