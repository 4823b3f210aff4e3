import { dayMs } from '../../../../platform/time/clock.ts';
import type { Event, Occurrence, Time } from './events.ts';
import { instantOf } from './events.ts';
import { startsByRule } from './rules.ts';

const dayOf = ({ wall }: Time) => Math.floor(wall / dayMs);

/** Gives the test for whether one of these times names an occurrence. Where either is a date, the day decides. */
function namedBy(times: Time[]) {
  const days = new Set(times.map(dayOf));
  const dates = new Set(times.filter(({ isDate }) => isDate).map(dayOf));
  const instants = new Set(times.map(instantOf));

  return (start: Time) => instants.has(instantOf(start)) || (start.isDate ? days : dates).has(dayOf(start));
}

/** Applies the last change "to this and all following" that comes before the occurrence. */
function afterChanges(occurrence: Occurrence, series: Event, changes: Event[]): Occurrence[] {
  const { start } = occurrence;
  const change = changes.findLast(
    ({ replaces, replacesLaterOnes }) => replacesLaterOnes && replaces && instantOf(replaces) < instantOf(start),
  );
  if (!change?.replaces) return series.isFree ? [] : [occurrence];

  const shiftMs = instantOf(change.start) - instantOf(change.replaces);
  return change.isFree ? [] : [{ start: { ...start, wall: start.wall + shiftMs }, length: change.length }];
}

/**
 * The busy occurrences of an event: all that reach into the period, and maybe more. `changes` replace one of its
 * occurrences each, come earliest first, and count by themselves.
 */
export function busyOccurrences(event: Event, changes: Event[], { from, to }: { from: number; to: number }) {
  const { start, length, rules, added, excluded } = event;
  // The extra day covers the distance between any clock and UTC.
  const between = { from: from - (length.days + 1) * dayMs - length.ms, to: to + dayMs };
  const starts = [start, ...rules.flatMap((rule) => startsByRule(rule, start, between))];
  const isLeftOut = namedBy([...excluded, ...changes.flatMap(({ replaces }) => replaces ?? [])]);

  return [...starts.map((each) => ({ start: each, length })), ...added]
    .filter((occurrence) => !isLeftOut(occurrence.start))
    .flatMap((occurrence) => afterChanges(occurrence, event, changes));
}
