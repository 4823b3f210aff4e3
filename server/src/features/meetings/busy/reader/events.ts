import ICAL from 'ical.js';
import { dayMs } from '../../../../platform/time/clock.ts';
import type { Clock } from './clocks.ts';
import { utc } from './clocks.ts';
import type { Component, Property } from './components.ts';
import { propertiesOf, textOf } from './components.ts';

export interface Time {
  wall: number;
  isDate: boolean;
  clock: Clock;
}

/** Days are counted on the clock, so one may have 23 or 25 hours. */
interface Length {
  days: number;
  ms: number;
}

export interface Occurrence {
  start: Time;
  length: Length;
}

export type Event = ReturnType<typeof readEvent>;

export function instantOf({ wall, clock }: Time): number {
  return clock(wall);
}

/** Such as `2027-03-15`, `2027-03-15T09:00:00` or `2027-03-15T13:00:00Z`. The clock is for one that is not in UTC. */
export function readTime(value: unknown, clock: Clock): Time {
  const [date, time] = String(value).replace(/Z$/, '').split('T');
  const wall = Date.parse(`${date}T${time ?? '00:00:00'}Z`);
  if (Number.isNaN(wall)) throw new Error('It is no time.');
  return { wall, isDate: time === undefined, clock: String(value).endsWith('Z') ? utc : clock };
}

function readDuration(value: string): Length {
  const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(value);
  if (isNegative) return { days: 0, ms: 0 };
  return { days: weeks * 7 + days, ms: ((hours * 60 + minutes) * 60 + seconds) * 1000 };
}

/** Without an end, a date takes its day and a time takes none. */
function lengthBetween(start: Time, end = start): Length {
  if (start.isDate) return { days: Math.max(1, Math.ceil((end.wall - start.wall) / dayMs)), ms: 0 };
  return { days: 0, ms: instantOf(end) - instantOf(start) };
}

/** A start, with an end or a duration. */
export function readPeriod([first, second]: unknown[], clock: Clock): Occurrence {
  const start = readTime(first, clock);
  const isDuration = String(second).includes('P');
  return { start, length: isDuration ? readDuration(String(second)) : lengthBetween(start, readTime(second, clock)) };
}

function isFree(event: Component): boolean {
  const says = (name: string) => textOf(event, name).toUpperCase();
  return (
    says('status') === 'CANCELLED' || says('transp') === 'TRANSPARENT' || says('x-microsoft-cdo-busystatus') === 'FREE'
  );
}

/** Throws if its times make no sense. Without a name, `clockOf` gives the agency's. */
export function readEvent(event: Component, clockOf: (name?: string) => Clock) {
  const [recurrenceId] = propertiesOf(event, 'recurrence-id');
  // A cancelled occurrence may say no more than which one it is.
  const [, parameters, , first] = propertiesOf(event, 'dtstart')[0] ?? recurrenceId ?? [];
  // A date is a day of the agency's, whatever zone it names.
  const start = readTime(first, clockOf(String(first).includes('T') ? parameters?.tzid : undefined));

  const clockIn = ([, { tzid }]: Property) => (tzid ? clockOf(tzid) : start.clock);
  const valuesIn = (property: Property) => property.slice(3).map((value) => ({ value, clock: clockIn(property) }));
  const valuesOf = (name: string) => propertiesOf(event, name).flatMap(valuesIn);
  const timesOf = (name: string) => valuesOf(name).map(({ value, clock }) => readTime(value, clock));

  const duration = textOf(event, 'duration');
  const length = duration ? readDuration(duration) : lengthBetween(start, timesOf('dtend')[0]);
  return {
    uid: textOf(event, 'uid'),
    isFree: isFree(event),
    start,
    length,
    rules: valuesOf('rrule').map(({ value }) => value as Record<string, unknown>),
    added: valuesOf('rdate').map(({ value, clock }) =>
      Array.isArray(value) ? readPeriod(value, clock) : { start: readTime(value, clock), length },
    ),
    excluded: timesOf('exdate'),
    /** The occurrence of its series that it stands in for. */
    replaces: timesOf('recurrence-id')[0],
    replacesLaterOnes: recurrenceId?.[1].range?.toUpperCase() === 'THISANDFUTURE',
  };
}
