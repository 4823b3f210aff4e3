import { isTimeZone, type Language, type TimeSpan } from '@brace/contract';
import { tzOffset } from '@date-fns/tz';
import { invalidFields } from '../../platform/http/api-error.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import { type Period, periodIn } from './slot-times.ts';
import { wordsIn } from './words.ts';

/** A browser's zone data may be newer than Node's, so it may know another name, or another offset for the same one. */
export interface ViewerZone {
  timezone: string;
  /** Minutes east of UTC. */
  utcOffset?: number | null;
}

export function refuseUnknownZone({ timezone, utcOffset }: Partial<ViewerZone>): void {
  if (timezone && utcOffset === undefined && !isTimeZone(timezone)) throw invalidFields({ timezone: 'invalid' });
}

/** The viewer's day or month. One offset cannot stand for a whole month, so it serves only for an unknown zone. */
export function viewersPeriod(dateOrMonth: string, { timezone, utcOffset }: ViewerZone): Period {
  if (isTimeZone(timezone)) return periodIn(dateOrMonth, timezone);

  const { from, to } = periodIn(dateOrMonth, 'UTC');
  return { from: shifted(from, -(utcOffset ?? 0)), to: shifted(to, -(utcOffset ?? 0)) };
}

/** The time as the viewer's clock shows it, with the zone in words. */
export function timeInWords({ startTime, endTime }: TimeSpan, language: Language, zone: ViewerZone): string {
  const [start, end] = [new Date(startTime), new Date(endTime)];
  const knownOffset = isTimeZone(zone.timezone) ? tzOffset(zone.timezone, start) : undefined;
  const offset = zone.utcOffset ?? knownOffset ?? 0;

  const style = { dateStyle: 'full', timeStyle: 'short', hourCycle: 'h23', timeZone: 'UTC' } as const;
  const time = new Intl.DateTimeFormat(language, style).formatRange(shifted(start, offset), shifted(end, offset));
  const name = offset === knownOffset ? zoneName(zone.timezone, start, language) : offsetName(offset, language);
  return `${time} (${name})`;
}

function shifted(instant: Date, minutes: number): Date {
  return new Date(instant.getTime() + minutes * minuteMs);
}

function zoneName(timeZone: string, instant: Date, language: Language): string | undefined {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'long' }).formatToParts(instant);
  return parts.find(({ type }) => type === 'timeZoneName')?.value;
}

function offsetName(minutes: number, language: Language): string {
  const hoursAndMinutes = shifted(new Date(0), Math.abs(minutes)).toISOString().slice(11, 16);
  return wordsIn(language)('meeting.ownZone', { offset: `${minutes < 0 ? '-' : '+'}${hoursAndMinutes}` });
}
