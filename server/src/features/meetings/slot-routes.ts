import { slot, slotQuery } from '@brace/contract';
import * as z from 'zod';
import type { Routes } from '../../platform/feature.ts';
import { listSlots } from './availability.ts';
import { refuseUnknownZone, viewersPeriod } from './zones.ts';

/** Open to visitors: they show that a slot is taken, never by whom. */
export const slotRoutes: Routes = async (app, { settings, database, clock }) => {
  const agencyZone = settings.site.timeZone;

  for (const kind of ['meeting', 'consultation'] as const) {
    const schema = {
      summary: `List a day's or a month's ${kind} slots`,
      querystring: slotQuery,
      response: { 200: z.array(slot) },
    };

    app.get(`/api/${kind}s/slots`, { schema }, async ({ query }) => {
      refuseUnknownZone(query);
      const { date, month = '', timezone = agencyZone, utcOffset } = query;
      const period = viewersPeriod(date ?? month, { timezone, utcOffset });
      return listSlots(database, period, { kind, site: settings.site, now: clock() });
    });
  }
};
