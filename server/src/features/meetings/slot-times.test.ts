import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { workingHoursSetting } from '../../platform/settings/working-hours.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { periodIn, slotStarts } from './slot-times.ts';

const seeded = { seed: 20270315, numRuns: 100 };

// Offsets of half and quarter hours, the date line, and daylight time that starts at midnight or moves by 30 minutes.
const zone = fc.constantFrom(
  'America/New_York',
  'Europe/Berlin',
  'Asia/Tokyo',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Africa/Cairo',
  'UTC',
);
const instant = fc.date({ min: new Date('2026-01-01'), max: new Date('2032-01-01'), noInvalidDate: true });
const date = instant.map((each) => each.toISOString().slice(0, 10));

// The platform's own reading of a clock, as a check on the library's.
const read = (moment, timeZone, options) => moment.toLocaleString('sv', { timeZone, ...options });
const usualHoursIn = (timeZone) => ({ timeZone, workingHours: workingHoursSetting.parse(undefined) });
const isWeekend = (day) => [0, 6].includes(new Date(day).getUTCDay());

describe('the slots', () => {
  it("start on the hour from 09:00 to 16:00 of the agency's weekdays, and never on its weekends", () => {
    const hours = ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00', '16:00'];
    fc.assert(
      fc.property(date, zone, (day, agency) => {
        const times = slotStarts(periodIn(day, agency), usualHoursIn(agency)).map((start) =>
          read(start, agency, { timeStyle: 'short' }),
        );
        expect(times).toEqual(isWeekend(day) ? [] : hours);
      }),
      seeded,
    );
  });

  it("fall under the viewer's own date", () => {
    fc.assert(
      fc.property(date, zone, zone, (day, viewer, agency) => {
        for (const start of slotStarts(periodIn(day, viewer), usualHoursIn(agency))) {
          expect([dateIn(start, viewer), read(start, viewer, { dateStyle: 'short' })]).toEqual([day, day]);
        }
      }),
      seeded,
    );
  });

  it("are all shown, and once, across a viewer's days", () => {
    fc.assert(
      fc.property(instant, zone, zone, (first, viewer, agency) => {
        const days = [0, 1, 2, 3, 4].map((offset) =>
          new Date(first.getTime() + offset * dayMs).toISOString().slice(0, 10),
        );
        const shown = days.flatMap((day) => slotStarts(periodIn(day, viewer), usualHoursIn(agency)));

        expect(new Set(shown.map(Number)).size).toBe(shown.length);
        expect(shown).toEqual(expect.arrayContaining(slotStarts(periodIn(days[2], agency), usualHoursIn(agency))));
      }),
      seeded,
    );
  });

  it('of a month are those of its days', () => {
    fc.assert(
      fc.property(date, zone, zone, (day, viewer, agency) => {
        const ofMonth = slotStarts(periodIn(day.slice(0, 7), viewer), usualHoursIn(agency));
        expect(ofMonth.filter((start) => dateIn(start, viewer) === day)).toEqual(
          slotStarts(periodIn(day, viewer), usualHoursIn(agency)),
        );
      }),
      { ...seeded, numRuns: 30 },
    );
  });
});

describe('asking for slots', () => {
  it.each([
    ['2027-03-12', 'Europe/Berlin', 0, '2027-03-12T14:00:00.000Z'],
    ['2027-03-15', 'Europe/Berlin', 0, '2027-03-15T13:00:00.000Z'],
    ['2027-01-16', 'Asia/Tokyo', -1, '2027-01-15T21:00:00.000Z'],
  ])('on %s in %s has slot %i at %s', async (day, timezone, position, startTime) => {
    const response = await (await createTestApp())
      .visitor()
      .get(`/api/meetings/slots?date=${day}&timezone=${timezone}`);

    expect(response.json().at(position).startTime).toBe(startTime);
  });

  it.each([
    ['date=2027-02-30', 'date'],
    ['month=2027-13', 'month'],
    ['date=2027-03-15&timezone=Mars/Olympus', 'timezone'],
    ['timezone=UTC', 'date'],
  ])('with %s names the field %s', async (query, field) => {
    const response = await (await createTestApp()).visitor().get(`/api/meetings/slots?${query}`);

    expect([response.statusCode, Object.keys(response.json().fields)]).toEqual([400, [field]]);
  });
});
