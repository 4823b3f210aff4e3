import { useLanguage } from '@brace/shared-ui/runtime';

/** For a day of the agency's calendar, such as `2027-03-19`, which the viewer's time zone must not shift. */
export function useDayFormat() {
  const language = useLanguage();
  const format = (day: string, options: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });

  return {
    /** "March 19, 2027" */
    day: (day: string) => format(day, { dateStyle: 'long' }),
    /** "Friday, March 19" */
    deadline: (day: string) => format(day, { weekday: 'long', day: 'numeric', month: 'long' }),
  };
}
