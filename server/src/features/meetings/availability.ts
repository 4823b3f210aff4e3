import { type BookingKind, bookingRules, type Slot } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { fieldRefusal, invalidFields } from '../../platform/http/api-error.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs, hourMs, instantAfter, minuteMs } from '../../platform/time/clock.ts';
import { blocksAround } from './blocked-slots.ts';
import { busyDuring } from './busy/busy-calendars.ts';
import { openSlotStarts, type Period, slotsOverlap } from './slot-times.ts';

const noticeMs = 2 * hourMs;

// So that guests, who need no account, cannot fill the calendar.
const guestSlotsPerDay = 3;

export interface Calendar {
  kind: BookingKind;
  site: SiteConfig;
  now: Date;
  /** A founder needs no notice, and is not held to the guests' days and numbers. */
  isByAgency?: boolean;
}

function isWithinReach(start: Date, { kind, now, isByAgency }: Calendar): boolean {
  const aheadMs = start.getTime() - now.getTime();
  if (isByAgency) return aheadMs > 0 && aheadMs <= bookingRules.meeting.daysAhead * dayMs;
  return aheadMs >= noticeMs && aheadMs <= bookingRules[kind].daysAhead * dayMs;
}

/** With a margin, because guests are counted by the agency's days, which reach past the viewer's. */
async function bookingsAround(database: Database, { from, to }: Period, agencyZone: string) {
  const rows = await database
    .selectFrom('meetings')
    .select(['startTime', 'userId'])
    .where('status', '=', 'scheduled')
    .where('startTime', '>=', instantAfter(from, -dayMs))
    .where('startTime', '<', instantAfter(to, dayMs))
    .execute();

  return rows.map(({ startTime, userId }) => {
    const start = new Date(startTime);
    return { start, guestDay: userId === null ? dateIn(start, agencyZone) : undefined };
  });
}

export async function listSlots(database: Database, period: Period, calendar: Calendar): Promise<Slot[]> {
  const { kind, site, isByAgency } = calendar;
  const agencyZone = site.timeZone;
  const bookings = await bookingsAround(database, period, agencyZone);
  const takenStarts = [...bookings.map(({ start }) => start), ...(await blocksAround(database, period))];
  const isBusy = await busyDuring(database, period);

  const isTaken = (start: Date) => takenStarts.some((taken) => slotsOverlap(taken, start));
  const isFullForGuests = (day: string) =>
    bookings.filter(({ guestDay }) => guestDay === day).length >= guestSlotsPerDay;

  return openSlotStarts(period, site).map((start) => ({
    startTime: start.toISOString(),
    endTime: instantAfter(start, bookingRules[kind].minutes * minuteMs),
    available:
      isWithinReach(start, calendar) &&
      !isTaken(start) &&
      !isBusy(start) &&
      !(kind === 'consultation' && !isByAgency && isFullForGuests(dateIn(start, agencyZone))),
  }));
}

/**
 * Makes changes to the calendar take turns until the transaction ends, on every instance.
 * The unique index alone prevents a double booking, but not two bookings that pass a limit together.
 */
export async function lockCalendar(transaction: Database): Promise<void> {
  await transaction.updateTable('counters').set({ value: 0 }).where('name', '=', 'calendar').execute();
}

/** The free slot that starts at that instant. Call `lockCalendar` first. */
export async function freeSlotAt(transaction: Database, startTime: string, calendar: Calendar) {
  const start = new Date(startTime);
  const period = { from: start, to: new Date(start.getTime() + 1) };
  const [slot] = isWithinReach(start, calendar) ? await listSlots(transaction, period, calendar) : [];
  if (!slot) throw invalidFields({ startTime: 'notBookable' });
  if (!slot.available) throw fieldRefusal('startTime', 'slotTaken', 409);
  return { startTime: slot.startTime, endTime: slot.endTime };
}
