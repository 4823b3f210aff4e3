import { TZDate } from '@date-fns/tz';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { dateIn, isWorkingDay } from '../../platform/time/calendar-days.ts';
import { dayMs, hourMs } from '../../platform/time/clock.ts';

const startingHours = [9, 10, 11, 12, 13, 14, 15, 16];

/** From its first instant up to, but without, `to`. */
export interface Period {
  from: Date;
  to: Date;
}

function midnight(year: number, monthIndex: number, day: number, zone: string): Date {
  return new Date(new TZDate(year, monthIndex, day, zone).getTime());
}

/** `2027-03-15` is that day and `2027-03` that month, on the calendar of the zone. */
export function periodIn(dateOrMonth: string, zone: string): Period {
  const [year = 0, month = 1, day] = dateOrMonth.split('-').map(Number);
  if (day === undefined) return { from: midnight(year, month - 1, 1, zone), to: midnight(year, month, 1, zone) };
  return { from: midnight(year, month - 1, day, zone), to: midnight(year, month - 1, day + 1, zone) };
}

/** Not by equality, since what was booked or blocked before a change of the agency's zone may lie across two slots. */
export function slotsOverlap(first: Date, second: Date): boolean {
  return Math.abs(first.getTime() - second.getTime()) < hourMs;
}

/** Slots start on the agency's clock, so their instants move with its daylight time. */
export function slotStarts({ from, to }: Period, agencyZone: string): Date[] {
  const first = new TZDate(from, agencyZone);
  const dayCount = Math.ceil((to.getTime() - from.getTime()) / dayMs) + 1;

  return Array.from({ length: dayCount }, (_, offset) => first.getDate() + offset)
    .flatMap((day) =>
      startingHours.map((hour) => new TZDate(first.getFullYear(), first.getMonth(), day, hour, agencyZone)),
    )
    .filter(isWorkingDay)
    .map((start) => new Date(start.getTime()))
    .filter((start) => start >= from && start < to);
}

export function isHoliday(instant: Date, { timeZone, holidays }: Pick<SiteConfig, 'timeZone' | 'holidays'>): boolean {
  return holidays.includes(dateIn(instant, timeZone));
}

/** A holiday has no slots to book, as a weekend has none. The office still shows its own, for the meetings in them. */
export function openSlotStarts(period: Period, site: Pick<SiteConfig, 'timeZone' | 'holidays'>): Date[] {
  return slotStarts(period, site.timeZone).filter((start) => !isHoliday(start, site));
}
