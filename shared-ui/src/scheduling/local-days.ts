import { isTimeZone } from '@brace/contract';

// The calendar works in the viewer's zone, which is the zone of the platform's own `Date`.

/** A browser that cannot tell its zone says `Etc/Unknown`, or nothing. */
export function viewerZone(): string {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone && isTimeZone(zone) ? zone : 'UTC';
}

/** The zone with its offset at that time, since the server's table of zones may be older than the browser's. */
export function zoneAt(time: Date) {
  return { timezone: viewerZone(), utcOffset: -time.getTimezoneOffset() };
}

/** Such as "Central European Time". */
export function viewerZoneName(language: string): string | undefined {
  const parts = new Intl.DateTimeFormat(language, {
    timeZone: viewerZone(),
    timeZoneName: 'longGeneric',
  }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value;
}

export function firstOfMonth(date: Date, monthsLater = 0): Date {
  return new Date(date.getFullYear(), date.getMonth() + monthsLater);
}

/** The same text for every instant of one day. */
export function dayOf(instant: string | Date): string {
  return new Date(instant).toDateString();
}

/** As the API names a month: `2027-03`. */
export function monthName(date: Date): string {
  return `${date.getFullYear()}-${String(date.getMonth() + 1).padStart(2, '0')}`;
}
