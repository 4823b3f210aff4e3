import type { Language } from '@brace/contract';
import { TZDate } from '@date-fns/tz';
import { dayMs } from './clock.ts';

// A day is a date such as `2027-03-15`. Counting them in UTC keeps daylight time out of it.

const weekend = [0, 6];

/** The date that the zone's calendar shows at that instant. */
export function dateIn(instant: Date, zone: string): string {
  return new TZDate(instant, zone).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * dayMs).toISOString().slice(0, 10);
}

export function daysBetween(firstDay: string, lastDay: string): number {
  return (Date.parse(lastDay) - Date.parse(firstDay)) / dayMs;
}

/** The same day of the month, or that month's last. */
export function addMonths(day: string, months: number): string {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 + months, date);
  const lastOfMonth = Date.UTC(year, month + months, 0);
  return new Date(Math.min(sameDate, lastOfMonth)).toISOString().slice(0, 10);
}

/** Its last instant on the zone's clock. */
export function endOfDay(day: string, zone: string): Date {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  return new Date(new TZDate(year, month - 1, date + 1, zone).getTime() - 1);
}

export function isBusinessDay(day: string, holidays: string[]): boolean {
  return !weekend.includes(new Date(day).getUTCDay()) && !holidays.includes(day);
}

/** The day itself does not count. */
export function addBusinessDays(day: string, count: number, holidays: string[]): string {
  let reached = day;
  for (let left = count; left > 0; ) {
    reached = addDays(reached, 1);
    if (isBusinessDay(reached, holidays)) left -= 1;
  }
  return reached;
}

/** Those after the first day, up to and including the last. */
export function countBusinessDays(firstDay: string, lastDay: string, holidays: string[]): number {
  let count = 0;
  for (let day = addDays(firstDay, 1); day <= lastDay; day = addDays(day, 1)) {
    if (isBusinessDay(day, holidays)) count += 1;
  }
  return count;
}

/** As "Monday, March 15, 2027". */
export function weekdayIn(language: Language, day: string): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' });
}

/** As "March 15, 2027". */
export function dayIn(language: Language, day: string): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}
