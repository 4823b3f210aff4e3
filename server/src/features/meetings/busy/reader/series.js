// @ts-check
import { dayMs } from './clocks.js';
import { instantOf } from './events.js';
import { startsByRule } from './rules.js';

/** @import { Event, Occurrence, Time } from './events.js' */

/** @param {Time} time */
const dayOf = ({ wall }) => Math.floor(wall / dayMs);

/**
 * Gives the test for whether one of these times names an occurrence. Where either is a date, the day decides.
 * @param {Time[]} times
 */
function namedBy(times) {
  const days = new Set(times.map(dayOf));
  const dates = new Set(times.filter(({ isDate }) => isDate).map(dayOf));
  const instants = new Set(times.map(instantOf));

  return (/** @type {Time} */ start) =>
    instants.has(instantOf(start)) || (start.isDate ? days : dates).has(dayOf(start));
}

/**
 * Applies the last change "to this and all following" that comes before the occurrence.
 * @param {Occurrence} occurrence
 * @param {Event} series
 * @param {Event[]} changes
 * @returns {Occurrence[]}
 */
function afterChanges(occurrence, series, changes) {
  const { start } = occurrence;
  const change = changes.findLast(
    ({ replaces, replacesLaterOnes }) => replacesLaterOnes && replaces && instantOf(replaces) < instantOf(start),
  );
  if (!change?.replaces) return series.isFree ? [] : [occurrence];

  const shiftMs = instantOf(change.start) - instantOf(change.replaces);
  return change.isFree ? [] : [{ start: { ...start, wall: start.wall + shiftMs }, length: change.length }];
}

/**
 * The busy occurrences of an event: all that reach into the period, and maybe more.
 * @param {Event} event
 * @param {Event[]} changes Those that replace one of its occurrences, earliest first. They count by themselves.
 * @param {{ from: number, to: number }} period
 */
export function busyOccurrences(event, changes, { from, to }) {
  const { start, length, rules, added, excluded } = event;
  // The extra day covers the distance between any clock and UTC.
  const between = { from: from - (length.days + 1) * dayMs - length.ms, to: to + dayMs };
  const starts = [start, ...rules.flatMap((rule) => startsByRule(rule, start, between))];
  const isLeftOut = namedBy([...excluded, ...changes.flatMap(({ replaces }) => replaces ?? [])]);

  return [...starts.map((each) => ({ start: each, length })), ...added]
    .filter((occurrence) => !isLeftOut(occurrence.start))
    .flatMap((occurrence) => afterChanges(occurrence, event, changes));
}
