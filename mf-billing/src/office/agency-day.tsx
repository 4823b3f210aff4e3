import { useServerClock } from '@brace/shared-ui';
import { getSiteSettings } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';

export function agencyDayOf(instant: Date): string {
  // Sweden writes dates as a date field takes them.
  return instant.toLocaleDateString('sv', { timeZone: getSiteSettings().timeZone });
}

/** The agency's date, by the server's clock, so many days from now. */
export function useAgencyDay(): (daysOn?: number) => string {
  const { now } = useServerClock();
  return (daysOn = 0) => agencyDayOf(new Date(now.getTime() + daysOn * 86_400_000));
}

/** For a form that starts with such a day. It takes that only once, so the device's clock must not stand in. */
export function WithAgencyDay({ children }: { children: ReactNode }) {
  return useServerClock().isPending ? null : children;
}
