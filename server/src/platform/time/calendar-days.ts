import { TZDate } from '@date-fns/tz';

const weekend = [0, 6];

/** The date that the zone's calendar shows at that instant, as `2027-03-15`. */
export function dateIn(instant: Date, zone: string): string {
  return new TZDate(instant, zone).toISOString().slice(0, 10);
}

export function isWorkingDay(day: TZDate): boolean {
  return !weekend.includes(day.getDay());
}
