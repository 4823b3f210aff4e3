import ICAL from 'ical.js';
import { dayMs } from '../../../../platform/time/clock.ts';
import { toLibraryTime } from './clocks.ts';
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
  const dtstart = toLibraryTime(latestStart(rule, start.wall, from));
  const isWanted = takeOverParts(rule, dtstart);
  // The library also counts the dates that do not fit.
  let left = rule.count ?? Number.POSITIVE_INFINITY;
  rule.count = null;
  rule.until = toLibraryTime(lastWall);
  const iterator = new EndingIterator({ rule, dtstart });

  const starts: Time[] = [];
  for (let next = iterator.next(); next && left > 0; next = iterator.next()) {
    // The library gives its first date unchecked.
    if (!iterator.check_contracting_rules() || !isWanted(next)) continue;
    left -= 1;
    const wall = next.toUnixTime() * 1000;
    if (wall >= from) starts.push({ ...start, wall });
    if (starts.length > mostOccurrences) throw new Error('It repeats too often.');
  }
  return starts.filter((each) => instantOf(each) <= last);
}

/** Takes the parts that the library gets wrong out of the rule, and gives the test that stands in for them. */
function takeOverParts({ freq, parts }: ICAL.Recur, first: ICAL.Time): (time: ICAL.Time) => boolean {
  // It gives 1 March for a 29 February that a year lacks.
  if (freq === 'YEARLY' && Object.keys(parts).length === 0) return ({ day }) => day === first.day;

  // It goes through the months in the order in which they are written, and there forgets a monthly rule's interval.
  parts.BYMONTH?.sort((one, other) => one - other);
  const months = freq === 'MONTHLY' ? parts.BYMONTH : undefined;
  if (months) delete parts.BYMONTH;
  // An hourly rule forgets its interval in the same way.
  const hours = freq === 'HOURLY' ? parts.BYHOUR : undefined;
  if (hours) delete parts.BYHOUR;

  // It heeds positions only among weekdays. Outlook writes "day 30" as the last of the days 28, 29 and 30.
  const [days, positions] = [parts.BYMONTHDAY, parts.BYDAY ? undefined : parts.BYSETPOS];
  if (days && positions) delete parts.BYSETPOS;

  function isAtPosition({ day, month, year }: ICAL.Time): boolean {
    if (!days || !positions) return true;
    const length = ICAL.Time.daysInMonth(month, year);
    const inMonth = days.map((each) => (each < 0 ? length + 1 + each : each)).filter((each) => each <= length);
    inMonth.sort((one, other) => one - other);
    return positions.some((position) => inMonth.at(position > 0 ? position - 1 : position) === day);
  }
  return (time) => (months?.includes(time.month) ?? true) && (hours?.includes(time.hour) ?? true) && isAtPosition(time);
}
