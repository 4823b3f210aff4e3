import type { BusyCalendar, CalendarFailureReason } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Instant } from '../../../platform/database/tables.ts';
import { hourMs } from '../../../platform/time/clock.ts';
import type { Span } from './reader/busy-times.ts';

/** One address of `BUSY_CALENDAR_URLS`. */
interface BusyCalendarRow {
  /** A keyed digest of the address. */
  id: string;
  /** Its place in the setting, from 1. */
  position: number;
  /** The spans of its last good answer, as JSON. */
  times: string;
  doubtfulEvents: number;
  /** When the refresh began whose outcome this is. */
  triedAt: Instant | null;
  readAt: Instant | null;
  failure: CalendarFailureReason | null;
  httpStatus: number | null;
  failingSince: Instant | null;
}

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    busyCalendars: BusyCalendarRow;
  }
}

/** Gives the test for whether any calendar is busy during a slot that starts in the period. */
export async function busyDuring(database: Database, { from, to }: { from: Date; to: Date }) {
  const calendars = await database.selectFrom('busyCalendars').select('times').execute();
  const spans = calendars
    .flatMap(({ times }): Span[] => JSON.parse(times))
    .filter(([start, end]) => end > from.getTime() && start < to.getTime() + hourMs);

  return (slot: Date) => spans.some(([start, end]) => end > slot.getTime() && start < slot.getTime() + hourMs);
}

export async function listBusyCalendars(database: Database): Promise<BusyCalendar[]> {
  const rows = await database
    .selectFrom('busyCalendars')
    .select(['position', 'readAt', 'doubtfulEvents', 'failure', 'httpStatus', 'failingSince'])
    .orderBy('position')
    .execute();

  return rows.map(({ failure: reason, httpStatus, failingSince: since, ...calendar }) => ({
    ...calendar,
    failure: reason && since ? { reason, httpStatus, since } : null,
  }));
}
