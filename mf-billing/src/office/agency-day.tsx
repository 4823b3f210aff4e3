import { agencyDay, useServerClock } from '@brace/shared-ui';
import type { ReactNode } from 'react';

/** The agency's date, by the server's clock, so many days from now. */
export function useAgencyDay(): (daysOn?: number) => string {
  const { now } = useServerClock();
  return (daysOn = 0) => agencyDay(new Date(now.getTime() + daysOn * 86_400_000));
}

/** For a form that starts with such a day. It takes that only once, so the device's clock must not stand in. */
export function WithAgencyDay({ children }: { children: ReactNode }) {
  return useServerClock().isPending ? null : children;
}
