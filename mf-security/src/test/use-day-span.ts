import { useLanguage } from '@brace/shared-ui/runtime';

/** "March 1 – 5, 2027", for days of the agency's calendar. */
export function useDaySpan(): (from: string, to: string) => string {
  const format = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long', timeZone: 'UTC' });
  return (from, to) => format.formatRange(new Date(from), new Date(to));
}
