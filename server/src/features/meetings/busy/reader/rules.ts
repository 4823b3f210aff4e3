import ICAL from 'ical.js';
import { dayMs, toLibraryTime } from './clocks.ts';
import type { Time } from './events.ts';
import { instantOf, readTime } from './events.ts';

// More than every hour of the months that are read.
const mostOccurrences = 10_000;

const periodsMs: Partial<Record<string, number>> = {
  SECONDLY: 1000,
  MINUTELY: 60_000,
  HOURLY: 60 * 60_000,
  DAILY: dayMs,
  WEEKLY: 7 * dayMs,
};

/** The library looks at a rule's end only after a match, so it would seek 30 February for ever. */
class EndingIterator extends ICAL.RecurIterator {
  override check_contracting_rules() {
    const isPastEnd = this.rule.until !== null && this.last.compare(this.rule.until) > 0;
    return isPastEnd || super.check_contracting_rules();
  }
}

/** Skips the whole periods before `from`, since a rule may have begun many years ago. */
function latestStart({ freq, interval, count }: ICAL.Recur, first: number, from: number): number {
  const periodMs = (periodsMs[freq] ?? 0) * interval;
  if (count || !periodMs) return first;
  return first + Math.max(0, Math.floor((from - first) / periodMs) - 1) * periodMs;
}

function lastInstant(until: unknown, { clock }: Time): number {
  if (!until) return Number.POSITIVE_INFINITY;
  const time = readTime(until, clock);
  return time.isDate ? clock(time.wall + dayMs) - 1 : instantOf(time);
}

/** The starts that a rule gives between two wall times. It throws if they are too many. */
export function startsByRule(
  { until, ...parts }: Record<string, unknown>,
  start: Time,
  { from, to }: { from: number; to: number },
): Time[] {
  const last = lastInstant(until, start);
  // No clock is a day ahead of UTC.
  const lastWall = Math.min(to, last + dayMs);
  if (lastWall < Math.max(from, start.wall)) return [];

  const rule = ICAL.Recur.fromData(parts);
  // The library goes through them in the order in which they are written.
  rule.parts.BYMONTH?.sort((first, second) => first - second);
  rule.until = toLibraryTime(lastWall);
  const iterator = new EndingIterator({ rule, dtstart: toLibraryTime(latestStart(rule, start.wall, from)) });
  const isAnniversary = rule.freq === 'YEARLY' && Object.keys(rule.parts).length === 0;

  const starts: Time[] = [];
  for (let next = iterator.next(); next; next = iterator.next()) {
    const wall = next.toUnixTime() * 1000;
    // The library gives its first date unchecked, and 1 March for a 29 February that a year lacks.
    const fits = iterator.check_contracting_rules() && (!isAnniversary || next.day === iterator.dtstart.day);
    if (wall >= from && fits) starts.push({ ...start, wall });
    if (starts.length > mostOccurrences) throw new Error('It repeats too often.');
  }
  return starts.filter((each) => instantOf(each) <= last);
}
