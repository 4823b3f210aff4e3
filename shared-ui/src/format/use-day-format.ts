import { getSiteSettings, useLanguage } from '@brace/shared-ui/runtime';
import { dateFormat } from './date-format.ts';

/** The day that the agency's calendar shows at that instant. */
export function agencyDay(instant: Date): string {
  // Swedish writes dates as ISO does.
  return instant.toLocaleDateString('sv', { timeZone: getSiteSettings().timeZone });
}

/** For a day of the agency's calendar, such as `2027-03-19`, which the viewer's time zone must not shift. */
export function useDayFormat() {
  const language = useLanguage();
  const format = (day: string, options: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });

  return {
    /** "March 19, 2027" */
    day: (day: string) => format(day, { dateStyle: 'long' }),
    /** "March 1 – 5, 2027" */
    dayRange: (first: string, last: string) =>
      dateFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).formatRange(new Date(first), new Date(last)),
    /** "Friday, March 19" */
    deadline: (day: string) => format(day, { weekday: 'long', day: 'numeric', month: 'long' }),
  };
}
