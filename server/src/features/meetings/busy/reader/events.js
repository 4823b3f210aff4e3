// @ts-check
import ICAL from 'ical.js';
import { dayMs, utc } from './clocks.js';
import { propertiesOf, textOf } from './components.js';

/** @import { Clock } from './clocks.js' */
/** @import { Component, Property } from './components.js' */

/** @typedef {{ wall: number, isDate: boolean, clock: Clock }} Time */
/** @typedef {{ days: number, ms: number }} Length Days are counted on the clock, so one may have 23 or 25 hours. */
/** @typedef {{ start: Time, length: Length }} Occurrence */
/** @typedef {(name: string | undefined) => Clock} ClockOf Without a name, it gives the agency's. */
/** @typedef {ReturnType<typeof readEvent>} Event */

/** @param {Time} time */
export const instantOf = ({ wall, clock }) => clock(wall);

/**
 * @param {unknown} value Such as `2027-03-15`, `2027-03-15T09:00:00` or `2027-03-15T13:00:00Z`.
 * @param {Clock} clock For a value that is not in UTC.
 * @returns {Time}
 */
export function readTime(value, clock) {
  const [date, time] = String(value).replace(/Z$/, '').split('T');
  const wall = Date.parse(`${date}T${time ?? '00:00:00'}Z`);
  if (Number.isNaN(wall)) throw new Error('It is no time.');
  return { wall, isDate: time === undefined, clock: String(value).endsWith('Z') ? utc : clock };
}

/**
 * @param {string} value Such as `PT1H`.
 * @returns {Length}
 */
function readDuration(value) {
  const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(value);
  if (isNegative) return { days: 0, ms: 0 };
  return { days: weeks * 7 + days, ms: ((hours * 60 + minutes) * 60 + seconds) * 1000 };
}

/**
 * @param {Time} start
 * @param {Time | undefined} end Without it, a date takes its day and a time takes none.
 * @returns {Length}
 */
function lengthBetween(start, end = start) {
  if (start.isDate) return { days: Math.max(1, Math.ceil((end.wall - start.wall) / dayMs)), ms: 0 };
  return { days: 0, ms: instantOf(end) - instantOf(start) };
}

/**
 * @param {unknown[]} period A start, with an end or a duration.
 * @param {Clock} clock
 * @returns {Occurrence}
 */
export function readPeriod([first, second], clock) {
  const start = readTime(first, clock);
  const isDuration = String(second).includes('P');
  return { start, length: isDuration ? readDuration(String(second)) : lengthBetween(start, readTime(second, clock)) };
}

/** @param {Component} event */
function isFree(event) {
  const says = (/** @type {string} */ name) => textOf(event, name).toUpperCase();
  return (
    says('status') === 'CANCELLED' || says('transp') === 'TRANSPARENT' || says('x-microsoft-cdo-busystatus') === 'FREE'
  );
}

/**
 * Throws if its times make no sense.
 * @param {Component} event
 * @param {ClockOf} clockOf
 */
export function readEvent(event, clockOf) {
  const [recurrenceId] = propertiesOf(event, 'recurrence-id');
  // A cancelled occurrence may say no more than which one it is.
  const [, parameters, , first] = propertiesOf(event, 'dtstart')[0] ?? recurrenceId ?? [];
  // A date is a day of the agency's, whatever zone it names.
  const start = readTime(first, clockOf(String(first).includes('T') ? parameters?.tzid : undefined));

  /** @param {Property} property */
  const clockIn = ([, { tzid }]) => (tzid ? clockOf(tzid) : start.clock);
  /** @param {Property} property */
  const valuesIn = (property) => property.slice(3).map((value) => ({ value, clock: clockIn(property) }));
  /** @param {string} name */
  const valuesOf = (name) => propertiesOf(event, name).flatMap(valuesIn);
  /** @param {string} name */
  const timesOf = (name) => valuesOf(name).map(({ value, clock }) => readTime(value, clock));

  const duration = textOf(event, 'duration');
  const length = duration ? readDuration(duration) : lengthBetween(start, timesOf('dtend')[0]);
  return {
    uid: textOf(event, 'uid'),
    isFree: isFree(event),
    start,
    length,
    rules: valuesOf('rrule').map(({ value }) => /** @type {Record<string, unknown>} */ (value)),
    added: valuesOf('rdate').map(({ value, clock }) =>
      Array.isArray(value) ? readPeriod(value, clock) : { start: readTime(value, clock), length },
    ),
    excluded: timesOf('exdate'),
    /** The occurrence of its series that it stands in for. */
    replaces: timesOf('recurrence-id')[0],
    replacesLaterOnes: recurrenceId?.[1].range?.toUpperCase() === 'THISANDFUTURE',
  };
}
