import { useServerClock } from '@brace/shared-ui';
import { getSiteSettings } from '@brace/shared-ui/runtime';

/** The agency's date, by the server's clock, so many days from now. */
export function useAgencyDay(): (daysOn?: number) => string {
  const { now } = useServerClock();
  const { timeZone } = getSiteSettings();
  // Sweden writes dates as a date field takes them.
  return (daysOn = 0) => new Date(now.getTime() + daysOn * 86_400_000).toLocaleDateString('sv', { timeZone });
}
