import { type BookingKind, bookingRules } from '@brace/contract';
import { useQueries } from '@tanstack/react-query';
import { queryClient } from '../data/query-client.ts';
import { read } from '../data/read.ts';
import { useServerClock } from '../data/use-server-clock.ts';
import { firstOfMonth, monthName, zoneAt } from './local-days.ts';

const dayMs = 24 * 60 * 60_000;

function slotsQuery(kind: BookingKind, firstDay: Date) {
  const query = { month: monthName(firstDay), ...zoneAt(firstDay) };
  return { queryKey: ['slots', kind, query.month], queryFn: () => read(`/api/${kind}s/slots`, { query }) };
}

/** Also loads the months around the chosen one, because the arrow keys lead straight into them. */
export function useSlots(kind: BookingKind, chosenMonth?: Date) {
  const clock = useServerClock();
  const firstMonth = firstOfMonth(clock.now);
  const lastMonth = firstOfMonth(new Date(clock.now.getTime() + bookingRules[kind].daysAhead * dayMs));
  const isBookable = (month: Date) => month >= firstMonth && month <= lastMonth;
  const thisMonth = isBookable(firstOfMonth(new Date())) ? firstOfMonth(new Date()) : firstMonth;

  const months = (chosenMonth ? [-1, 0, 1, 2] : [0, 1, 2])
    .map((offset) => firstOfMonth(chosenMonth ?? thisMonth, offset))
    .filter((month) => isBookable(month) && !clock.isPending);
  const results = useQueries({ queries: months.map((month) => slotsQuery(kind, month)) }, queryClient);

  return {
    today: clock.now,
    firstMonth,
    lastMonth,
    slots: results.flatMap(({ data }) => data ?? []),
    isPending: clock.isPending || results.some((result) => result.isPending),
    error: results.find((result) => result.isLoadingError)?.error,
    refetch: () => queryClient.invalidateQueries({ queryKey: ['slots'] }),
  };
}
