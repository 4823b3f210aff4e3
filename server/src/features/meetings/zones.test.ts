import { describe, expect, it } from 'vitest';
import { book, consult } from '../../testing/sample-bookings.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const startTime = '2027-03-03T15:00:00.000Z';

async function officeWithCalendar() {
  const test = await createTestOffice();
  const mailedTime = async () => (await test.takeMail()).find(({ to }) => to === ana.email).body.facts[0].value;
  return { ...test, mailedTime };
}

describe("the time in a booker's mail", () => {
  it.each([
    ['en', /16:00.*17:00 \(Central European Standard Time\)$/],
    ['de', /16:00.*17:00.* \(Mitteleuropäische Normalzeit\)$/],
  ])('names the zone in words, in %s', async (language, expected) => {
    const { client, mailedTime } = await officeWithCalendar();
    await client.patch('/api/account', { language });

    await book(client, startTime, { timezone: 'Europe/Berlin', utcOffset: 60 });

    expect(await mailedTime()).toMatch(expected);
  });

  it("is what their browser showed where Node's zone data differs, in later mail too", async () => {
    const { client, office, mailedTime } = await officeWithCalendar();
    const { id } = (await book(client, startTime, { timezone: 'America/Vancouver', utcOffset: -420 })).json();
    expect(await mailedTime()).toMatch(/March 3, 2027.*08:00.*09:00/);

    await client.patch(`/api/meetings/${id}`, { startTime: '2027-03-04T15:00:00Z', utcOffset: -390 });
    expect(await mailedTime()).toMatch(/March 4, 2027.*08:30.*09:30 \(your local time, UTC-06:30\)$/);

    await office.post(`meetings/${id}/cancel`);
    expect(await mailedTime()).toMatch(/March 4, 2027.*08:30/);
  });

  it('drops the offset when a move brings none, since daylight time may have begun', async () => {
    const { client, takeMail, mailedTime } = await officeWithCalendar();
    const { id } = (await book(client, startTime, { timezone: 'Europe/Berlin', utcOffset: 60 })).json();
    await takeMail();

    await client.patch(`/api/meetings/${id}`, { startTime: '2027-04-06T14:00:00Z' });

    expect(await mailedTime()).toMatch(/16:00.*Central European Summer Time/);
  });
});

describe('a zone that Node does not know', () => {
  it('gives slots and bookings with its offset', async () => {
    const { site, mailedTime } = await officeWithCalendar();
    const visitor = site.visitor();
    const slotsIn = async (zone) => (await visitor.get(`/api/consultations/slots?date=2027-03-04&${zone}`)).json();

    expect(await slotsIn('timezone=Etc/Unknown&utcOffset=540')).toEqual(await slotsIn('timezone=Asia/Tokyo'));
    await consult(visitor, startTime, { timezone: 'Asia/Newtown', utcOffset: 540 });

    expect(await mailedTime()).toMatch(/March 4, 2027.*00:00.*UTC\+09:00/);
  });

  it.each([
    [{ timezone: 'Etc/Unknown' }, 'timezone'],
    [{ timezone: 'Buy pills at pills.test', utcOffset: 0 }, 'timezone'],
    [{ utcOffset: 900 }, 'utcOffset'],
  ])('is refused as %j', async (zone, field) => {
    const { client } = await officeWithCalendar();

    const refused = await book(client, startTime, zone);

    expect([outcome(refused), refused.json().fields]).toEqual(['400 invalidInput', { [field]: 'invalid' }]);
  });
});
