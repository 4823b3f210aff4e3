import { formatDollars, type TimeSpan } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';
import { dateFormat } from './date-format.ts';

const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

/** Money and dates in the current language; dates and times in the viewer's time zone. */
export function useFormat() {
  const language = useLanguage();
  const date = (instant: string) => dateFormat(language, { dateStyle: 'long' }).format(new Date(instant));
  const time = (instant: string, timeZone?: string) =>
    dateFormat(language, { ...clock, timeZone }).format(new Date(instant));
  const weekday = (day: Date) => day.toLocaleDateString(language, { weekday: 'long', day: 'numeric', month: 'long' });

  return {
    money: (dollars: number) => formatDollars(dollars, language),
    date,
    time,
    weekday,
    dateAndTime: (instant: string) => `${date(instant)}, ${time(instant)}`,
    timeSpan: ({ startTime, endTime }: TimeSpan) =>
      `${weekday(new Date(startTime))}, ${time(startTime)}–${time(endTime)}`,
  };
}
