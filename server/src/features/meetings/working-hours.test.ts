import { describe, expect, it } from 'vitest';
import { calendars } from '../../platform/database/migrations/030-calendars.ts';
import { book } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestOffice, officeOf } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const clockTime = ({ startTime }) =>
  new Date(startTime).toLocaleTimeString('sv', { timeZone: 'America/New_York', timeStyle: 'short' });

async function timesOn(site, date) {
  return (await site.visitor().get(`/api/meetings/slots?date=${date}`)).json().map(clockTime);
}

/** The same site after a restart with these hours. */
async function withHours({ database }, workingHours) {
  const site = await createTestApp({ database, siteConfig: { workingHours } });
  return { site, office: officeOf(await site.signedInFounder('Eva')) };
}

describe('the working hours', () => {
  it('give each day the whole hours of its ranges', async () => {
    const workingHours = [
      { days: ['tue'], from: '13:30', to: '16:00' },
      { days: ['tue', 'sat'], from: '04:00', to: '06:00' },
    ];
    const { site, client } = await createTestOffice({ siteConfig: { workingHours } });

    expect(await timesOn(site, '2027-03-02')).toEqual(['04:00', '05:00', '13:30', '14:30']);
    expect(await timesOn(site, '2027-03-03')).toEqual([]);
    expect(outcome(await book(client, '2027-03-06T09:00:00Z'))).toBe('200');
    expect(outcome(await book(client, '2027-03-03T14:00:00Z'))).toBe('400 invalidInput');
  });

  it('offer no hour that the clock skips, and a repeated one once', async () => {
    const site = await createTestApp({ siteConfig: { workingHours: { days: ['sun'], from: '00:00', to: '04:00' } } });

    expect(await timesOn(site, '2027-03-14')).toEqual(['00:00', '01:00', '03:00']);
    expect(await timesOn(site, '2027-11-07')).toEqual(['00:00', '01:00', '02:00', '03:00']);
  });

  it.each([
    ['9-17', 'workingHours.0 must look like'],
    [[], 'workingHours must have at least one range'],
    [{ days: ['Monday'], from: '09:00', to: '17:00' }, 'workingHours.0.days.0 must be "mon"'],
    [{ days: ['mon'], from: 9, to: '17:00' }, 'workingHours.0.from must be a time of day'],
    [{ days: ['mon'], from: '22:00', to: '02:00' }, 'workingHours.0.to must be at least an hour after'],
    [
      [
        { days: ['mon', 'tue'], from: '09:00', to: '12:00' },
        { days: ['tue'], from: '11:30', to: '24:00' },
      ],
      'workingHours.1 overlaps an earlier range on "tue"',
    ],
  ])('stop the start when they are %j', async (workingHours, message) => {
    await expect(createTestApp({ siteConfig: { workingHours } })).rejects.toThrow(message);
  });
});

describe('after a change of the working hours', () => {
  it('the week still shows every meeting, and one across two slots takes both', async () => {
    const before = await createTestOffice();
    await book(before.client, '2027-03-02T14:00:00Z');
    await book(before.client, '2027-03-03T20:00:00Z');
    const { office } = await withHours(before.site, { days: ['tue'], from: '07:30', to: '10:30' });

    const week = await office.read('calendar?from=2027-03-01');

    const booked = week.map(({ date, slots }) => [date, slots.filter(({ meeting }) => meeting).map(clockTime)]);
    expect(booked).toEqual([
      ['2027-03-02', ['08:30', '09:30']],
      ['2027-03-03', ['15:00']],
    ]);
  });

  it('a blocked day is blocked in its new hours too, and its slots open one by one', async () => {
    const before = await createTestOffice();
    await before.office.patch('calendar/days', { firstDay: '2027-03-02', lastDay: '2027-03-02', isBlocked: true });
    const { office } = await withHours(before.site, { days: ['tue'], from: '03:30', to: '07:30' });

    for (const startTime of ['2027-03-02T08:30:00Z', '2027-03-02T10:30:00Z']) {
      await office.patch('calendar/slots', { startTime, isBlocked: false });
    }

    const [{ slots }] = await office.read('calendar?from=2027-03-01');
    expect(slots.filter(({ isBlocked }) => isBlocked).map(clockTime)).toEqual(['04:30', '06:30']);
  });

  it('so is a day whose eight slots were blocked before the upgrade', async () => {
    const before = await createTestOffice();
    const starts = [14, 15, 16, 17, 18, 19, 20, 21].map((hour) => `2027-03-02T${hour}:00:00.000Z`);
    for (const startTime of [...starts, '2027-03-03T14:00:00.000Z']) {
      await before.office.patch('calendar/slots', { startTime, isBlocked: true });
    }

    await calendars.backfill(before.site.database, 'America/New_York');

    const { office } = await withHours(before.site, { days: ['tue', 'wed'], from: '00:00', to: '24:00' });
    const week = await office.read('calendar?from=2027-03-01');
    expect(week.map(({ slots }) => slots.filter(({ isBlocked }) => isBlocked).length)).toEqual([24, 1]);
  });
});
