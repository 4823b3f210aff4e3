import { calendarDay } from '@brace/contract';
import { agencyDay, useQueryParams, useServerClock } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { addDays, daysSinceMonday } from './agency-days.ts';

/** The Monday of the week in the address, or of today's. A weekend without slots left belongs to the week ahead. */
export function useShownMonday() {
  const [query] = useQueryParams();
  const clock = useServerClock();
  const day = calendarDay.safeParse(query.get('week')).data ?? agencyDay(clock.now);
  const monday = addDays(day, -daysSinceMonday(day));
  const nextMonday = addDays(monday, 7);

  const isWeekend = daysSinceMonday(day) > 4;
  const ahead = usePolledData(
    '/api/staff/calendar',
    { query: { from: day } },
    { enabled: isWeekend && !clock.isPending },
  );
  const isOver = isWeekend && !ahead.data?.some(({ date }) => date < nextMonday);
  return { monday: isOver ? nextMonday : monday, isKnown: !clock.isPending && !(isWeekend && ahead.isPending) };
}
