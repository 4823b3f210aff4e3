import { includedMinutesOf, type RetainerTier } from '@brace/contract';
import { addDays, addMonths } from '../../../platform/time/calendar-days.ts';
import type { MonthRow } from '../records/retainer-rows.ts';

interface Schedule {
  orderId: string;
  startedOn: string;
  /** Today, or the day on which it ended. */
  lastDay: string;
  /** Of the months that are still to be stored. */
  terms: { tier: RetainerTier; priceCents: number };
}

/** Always counted from the first date, so that a retainer from 31 January is back on the 31st in March. */
export function lastDayOfMonth(startedOn: string, position: number): string {
  return addDays(addMonths(startedOn, position + 1), -1);
}

/**
 * The months that have begun since the last stored one. Without any it gives only the current month, so that a retainer
 * which ran before the portal counted months is never billed backwards.
 */
export function dueMonths({ orderId, startedOn, lastDay, terms }: Schedule, lastStored?: MonthRow): MonthRow[] {
  let current = 0;
  while (addMonths(startedOn, current + 1) <= lastDay) current += 1;

  const months: MonthRow[] = [];
  for (let position = lastStored ? lastStored.position + 1 : current; position <= current; position += 1) {
    months.push({
      orderId,
      position,
      startsOn: addMonths(startedOn, position),
      ...terms,
      includedMinutes: includedMinutesOf[terms.tier],
      invoiceId: null,
      toldPercent: 0,
    });
  }
  return months;
}
