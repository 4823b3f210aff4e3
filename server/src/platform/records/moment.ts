import type { Settings } from '../settings/settings.ts';
import type { SiteConfig } from '../settings/site-config.ts';
import { dateIn } from '../time/calendar-days.ts';
import type { Clock } from '../time/clock.ts';

/** The agency and its time. An `Act` is one too. */
export interface Moment {
  site: SiteConfig;
  now: Date;
}

/** For a read. */
export function momentOf({ settings, clock }: { settings: Settings; clock: Clock }): Moment {
  return { site: settings.site, now: clock() };
}

/** The agency's date. */
export function todayOf({ site, now }: Moment): string {
  return dateIn(now, site.timeZone);
}
