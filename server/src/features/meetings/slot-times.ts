import { TZDate } from '@date-fns/tz';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { slotMinutes, weekdays } from '../../platform/settings/working-hours.ts';
import { addDays, dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs, hourMs } from '../../platform/time/clock.ts';

type Hours = Pick<SiteConfig, 'timeZone' | 'workingHours'>;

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

/** Not by equality, since what was booked or blocked under another zone or other hours may lie across two slots. */
export function slotsOverlap(first: Date, second: Date): boolean {
  return Math.abs(first.getTime() - second.getTime()) < hourMs;
}

/** As minutes since midnight, earliest first. */
function startingTimes(day: string, workingHours: SiteConfig['workingHours']): number[] {
  const weekday = weekdays[new Date(day).getUTCDay()];

  return workingHours
    .filter(({ days }) => days.some((each) => each === weekday))
    .flatMap(({ from, to }) =>
      Array.from({ length: Math.floor((to - from) / slotMinutes) }, (_, index) => from + index * slotMinutes),
    )
    .sort((first, second) => first - second);
}

function slotStartsOn(day: string, { timeZone, workingHours }: Hours): Date[] {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);

  return startingTimes(day, workingHours).flatMap((minutes) => {
    const start = new TZDate(year, month - 1, date, 0, minutes, timeZone);
    // The clock skips an hour when daylight time begins.
    const exists = start.getHours() * 60 + start.getMinutes() === minutes;
    return exists ? new Date(start.getTime()) : [];
  });
}

/** Slots start on the agency's clock, so their instants move with its daylight time. */
export function slotStarts({ from, to }: Period, site: Hours): Date[] {
  const firstDay = dateIn(from, site.timeZone);
  const dayCount = Math.ceil((to.getTime() - from.getTime()) / dayMs) + 2;

  return Array.from({ length: dayCount }, (_, offset) => addDays(firstDay, offset))
    .flatMap((day) => slotStartsOn(day, site))
    .filter((start) => start >= from && start < to);
}

export function isHoliday(instant: Date, { timeZone, holidays }: Pick<SiteConfig, 'timeZone' | 'holidays'>): boolean {
  return holidays.includes(dateIn(instant, timeZone));
}

/** A holiday has no slots to book, as a day without working hours has none. The office still shows its own, for the meetings in them. */
export function openSlotStarts(period: Period, site: SiteConfig): Date[] {
  return slotStarts(period, site).filter((start) => !isHoliday(start, site));
}
