import { describe, expect, it } from 'vitest';
import { book, consult } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { readAs } from '../../testing/test-company.ts';
import { createTestOffice, officeOf } from '../../testing/test-office.ts';

const holiday = '2027-03-03';
const startTime = `${holiday}T15:00:00.000Z`;

describe('a holiday', () => {
  it('has no slots for clients or guests', async () => {
    const { site, client } = await createTestOffice({ siteConfig: { holidays: [holiday] } });

    for (const kind of ['meetings', 'consultations']) {
      expect(await readAs(client, `/api/${kind}/slots?date=${holiday}`)).toEqual([]);
      expect(await readAs(client, `/api/${kind}/slots?date=2027-03-04`)).toHaveLength(8);
    }
    for (const refusal of [await book(client, startTime), await consult(site.visitor(), startTime)]) {
      expect(refusal.json().fields).toEqual({ startTime: 'notBookable' });
    }
  });

  it('shows in the office as blocked, with a meeting that was booked before it was set', async () => {
    const { site, client, founder } = await createTestOffice();
    const { id } = (await book(client, startTime)).json();
    const restarted = await createTestApp({ database: site.database, siteConfig: { holidays: [holiday] } });
    const office = officeOf(Object.assign(restarted.visitor(), { cookies: founder.cookies }));

    const [day, next] = await office.read(`calendar?from=${holiday}`);

    expect([day.isHoliday, day.slots.every(({ isBlocked }) => isBlocked), next.isHoliday]).toEqual([true, true, false]);
    expect(day.slots[1].meeting.id).toBe(id);
    expect(await office.read('meetings?inBlockedTime=true')).toMatchObject([{ id }]);
  });

  it('that is no day stops the start, by name', async () => {
    await expect(createTestApp({ siteConfig: { holidays: ['2027-02-30'] } })).rejects.toThrow(
      /holidays.*must be a day that exists/s,
    );
  });
});
