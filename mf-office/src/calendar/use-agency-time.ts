import { useFormat } from '@brace/shared-ui';
import { getSiteSettings, useLanguage } from '@brace/shared-ui/runtime';

/** The calendar is in the agency's zone, so that a day means the same to both founders wherever they are. */
export function useAgencyTime() {
  const language = useLanguage();
  const format = useFormat();
  const { timeZone } = getSiteSettings();
  const time = (instant: string) => format.time(instant, timeZone);

  return {
    time,
    dateAndTime: (instant: string) =>
      `${new Date(instant).toLocaleDateString(language, { dateStyle: 'long', timeZone })}, ${time(instant)}`,
    weekday: (day: string) =>
      new Date(day).toLocaleDateString(language, { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' }),
  };
}
