import { describe, expect, it } from 'vitest';
import { calendar, event } from '../../testing/calendar-server.ts';
import { busyTimes } from './busy-times.ts';

const meetingId = '0b0e7a52-6f0c-4f4e-9d55-3d1c1e2a7b10';
const march = { from: Date.parse('2027-03-01'), to: Date.parse('2027-04-01') };
const inUtc = (instant) => new Date(instant).toISOString().slice(8, 16).replace('T', ' ');

/** March's spans as "day time – day time", in UTC. New York changes its clocks on the 14th, and Berlin on the 28th. */
function read(text) {
  const content = Buffer.from(text);
  const reading = busyTimes({ content, ...march, agencyZone: 'America/New_York', meetingIds: [meetingId] });
  return reading && { ...reading, times: reading.times.map((span) => span.map(inUtc).join(' – ')) };
}

const outlookZone = (name) =>
  [
    ...['BEGIN:VTIMEZONE', `TZID:${name}`],
    ...['BEGIN:STANDARD', 'DTSTART:16010101T030000', 'TZOFFSETFROM:+0200', 'TZOFFSETTO:+0100'],
    ...['RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=10', 'END:STANDARD'],
    ...['BEGIN:DAYLIGHT', 'DTSTART:16010101T020000', 'TZOFFSETFROM:+0100', 'TZOFFSETTO:+0200'],
    ...['RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=3', 'END:DAYLIGHT', 'END:VTIMEZONE'],
  ].join('\r\n');

const anHour = (start, ...lines) => event(`DTSTART${start}`, 'DURATION:PT1H', ...lines);
const weekly = (...lines) => anHour(':20270302T100000Z', 'UID:a', 'RRULE:FREQ=WEEKLY;COUNT=3', ...lines);
const dentist = anHour(':20270305T100000Z');
const atDentist = '05 10:00 – 05 11:00';

describe('a time zone', () => {
  it.each([
    ['Europe/Berlin', ''],
    ['/mozilla.org/20050126_1/Europe/Berlin', ''],
    ['W. Europe Standard Time', ''],
    ['W. Europe Standard Time', outlookZone('W. Europe Standard Time')],
    ['"(UTC+01:00) Amsterdam, Berlin, Bern"', outlookZone('(UTC+01:00) Amsterdam\\, Berlin\\, Bern')],
    ['Customized Time Zone', outlookZone('Customized Time Zone')],
  ])('named %s changes to daylight time', (name, definition) => {
    const series = anHour(`;TZID=${name}:20270323T100000`, 'RRULE:FREQ=WEEKLY');

    expect(read(calendar(series, definition))).toEqual({
      times: ['23 09:00 – 23 10:00', '30 08:00 – 30 09:00'],
      doubtfulEvents: 0,
    });
  });

  it("that nobody knows is taken as the agency's, and reported", () => {
    expect(read(calendar(anHour(';TZID=Mars:20270302T100000')))).toEqual({
      times: ['02 15:00 – 02 16:00'],
      doubtfulEvents: 1,
    });
  });
});

describe('a calendar', () => {
  it.each([
    ['no events', [], []],
    ["Outlook's name for UTC", [anHour(';TZID="tzone://Microsoft/Utc":20270305T100000')], [atDentist]],
    ['a floating time', [anHour(':20270316T100000')], ['16 14:00 – 16 15:00']],
    ['a time that the clock skips', [anHour(':20270314T023000')], ['14 07:30 – 14 08:30']],
    ['a date without an end', [event('DTSTART;VALUE=DATE:20270314')], ['14 05:00 – 15 04:00']],
    ['dates that do not say so', [event('DTSTART:20270302', 'DTEND:20270304')], ['02 05:00 – 04 05:00']],
    ['a time without an end', [event('DTSTART:20270302T103000Z')], []],
    ['a duration in days', [event('DTSTART:20270313T120000', 'DURATION:P1DT1H')], ['13 17:00 – 14 17:00']],
    [
      'a flight',
      [event('DTSTART;TZID=Europe/Berlin:20270302T100000', 'DTEND;TZID=America/Chicago:20270302T130000')],
      ['02 09:00 – 02 19:00'],
    ],
    [
      "Outlook's day 30 of each month",
      [anHour(':20270130T100000Z', 'RRULE:FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1;COUNT=3')],
      ['30 10:00 – 30 11:00'],
    ],
    [
      'a month that the interval skips',
      [anHour(':20261205T100000Z', 'RRULE:FREQ=MONTHLY;INTERVAL=2;BYMONTH=12,3')],
      [],
    ],
    [
      'an hour that the interval skips',
      [anHour(':20270305T100000Z', 'RRULE:FREQ=HOURLY;INTERVAL=2;BYHOUR=10,11;COUNT=2')],
      [atDentist, '06 10:00 – 06 11:00'],
    ],
    ['events that touch', [dentist, anHour(':20270305T110000Z')], ['05 10:00 – 05 12:00']],
    [
      'an alarm with a duration of its own',
      [event('DTSTART:20270305T100000Z', 'BEGIN:VALARM', 'DURATION:PT5M', 'END:VALARM', 'DTEND:20270305T110000Z')],
      [atDentist],
    ],
    [
      'free events and a task',
      [
        ...['TRANSP:TRANSPARENT', 'STATUS:CANCELLED', 'X-MICROSOFT-CDO-BUSYSTATUS:FREE'].map((line) => weekly(line)),
        dentist.replaceAll('VEVENT', 'VTODO'),
      ],
      [],
    ],
    ['a component of an unknown kind', [dentist, 'BEGIN:X-NOTE', 'END:X-NOTE'], [atDentist]],
    [
      'a list of busy times',
      [
        'BEGIN:VFREEBUSY',
        'FREEBUSY:20270305T100000Z/PT1H,20270306T100000Z/20270306T120000Z',
        'FREEBUSY;FBTYPE=FREE:20270307T100000Z/PT1H',
        'END:VFREEBUSY',
      ],
      [atDentist, '06 10:00 – 06 12:00'],
    ],
    ['exceptions', [weekly('EXDATE:20270302T100000Z', 'EXDATE;VALUE=DATE:20270316')], ['09 10:00 – 09 11:00']],
    [
      'exceptions in another zone',
      [weekly('EXDATE;TZID=Europe/Berlin:20270309T110000,20270316T110000')],
      ['02 10:00 – 02 11:00'],
    ],
    [
      'added dates',
      [anHour(':20270305T100000Z', 'RDATE:20270306T100000Z', 'RDATE;VALUE=PERIOD:20270307T100000Z/PT2H')],
      [atDentist, '06 10:00 – 06 11:00', '07 10:00 – 07 12:00'],
    ],
    [
      'a last day that is a date',
      [anHour(':20270302T220000', 'RRULE:FREQ=DAILY;UNTIL=20270303')],
      ['03 03:00 – 03 04:00', '04 03:00 – 04 04:00'],
    ],
    [
      'a last time in UTC',
      [anHour(';TZID=Asia/Tokyo:20270302T100000', 'RRULE:FREQ=DAILY;UNTIL=20270303T010000Z')],
      ['02 01:00 – 02 02:00', '03 01:00 – 03 02:00'],
    ],
    [
      'a fortnightly rule from long ago',
      [anHour(':19990105T100000Z', 'RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU')],
      ['09 10:00 – 09 11:00', '23 10:00 – 23 11:00'],
    ],
    ['a yearly 29 February', [event('DTSTART;VALUE=DATE:20240229', 'RRULE:FREQ=YEARLY')], []],
    ['a birthday', [event('DTSTART;VALUE=DATE:19800305', 'RRULE:FREQ=YEARLY')], ['05 05:00 – 06 05:00']],
    [
      'a rule that never matches',
      [anHour(':20270305T100000Z', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30')],
      [atDentist],
    ],
    [
      'a changed occurrence without its series',
      [anHour(':20270305T100000Z', 'RECURRENCE-ID:20290101T100000Z')],
      [atDentist],
    ],
    [
      'a change to all following',
      [weekly(), anHour(':20270310T120000Z', 'UID:a', 'RECURRENCE-ID;RANGE=THISANDFUTURE:20270309T100000Z')],
      ['02 10:00 – 02 11:00', '10 12:00 – 10 13:00', '17 12:00 – 17 13:00'],
    ],
    [
      "a cancelled day of Outlook's all-day series",
      [
        event('UID:a', 'DTSTART;VALUE=DATE:20270302', 'RRULE:FREQ=WEEKLY;COUNT=2'),
        event('UID:a', 'RECURRENCE-ID;TZID=Tokyo Standard Time:20270309T000000', 'STATUS:CANCELLED'),
      ],
      ['02 05:00 – 03 05:00'],
    ],
    [
      "the portal's invitation as Exchange wraps it",
      [
        anHour(
          ':20270305T100000Z',
          `UID:040000008200E0${Buffer.from(`vCal-Uid\x01\0\0\0${meetingId}\0`).toString('hex')}`,
        ),
      ],
      [],
    ],
  ])('with %s has exactly its busy times', (_name, components, times) => {
    expect(read(calendar(...components))).toEqual({ times, doubtfulEvents: 0 });
  });

  it('may have a byte order mark, LF endings, folded lines and a broken description', () => {
    const folded = event('DTSTART:2027030', ' 5T100000Z', 'DESCRIPTION:Bring', 'the card', 'DURATION:PT1H');

    expect(read(`\uFEFF${calendar(folded).replaceAll('\r', '')}`)).toEqual({ times: [atDentist], doubtfulEvents: 0 });
  });

  it.each([
    ['repeats every second', anHour(':20270305T100000Z', 'RRULE:FREQ=SECONDLY')],
    ['seeks a match second by second', anHour(':20270305T100000Z', 'RRULE:FREQ=SECONDLY;BYMONTH=2;COUNT=9')],
    ['has an unknown rule', anHour(':20270305T100000Z', 'RRULE:FREQ=SOMETIMES')],
    ['has no time', anHour(':soon')],
  ])('keeps its other events when one %s', (_name, bad) => {
    expect(read(calendar(bad, dentist, anHour(':20270306T100000Z')))).toEqual({
      times: [atDentist, '06 10:00 – 06 11:00'],
      doubtfulEvents: 1,
    });
  });

  it.each(['', '<!doctype html><title>Log in</title>', calendar(dentist).replace('END:VCALENDAR', '')])(
    'is not %j',
    (text) => expect(read(text)).toBeNull(),
  );
});
