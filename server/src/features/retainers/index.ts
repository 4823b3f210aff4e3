import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Act } from '../../platform/records/act.ts';
import { coverRoutes, staffCoverRoutes } from './cover/cover-routes.ts';
import { endAtOnce, renewalJob, startRetainer } from './months/renewal.ts';
import { changeRoutes, retainerRoutes, staffRetainerRoutes } from './months/retainer-routes.ts';
import { retainerActions } from './records/retainer-audit.ts';
import { retainerPersonalData } from './retainer-personal-data.ts';
import { storeSampleHours } from './sample-retainer.ts';
import { emergencyJob } from './time/emergency-drafts.ts';
import { timeExport } from './time/time-export.ts';
import { staffTimeRoutes, timeRoutes } from './time/time-routes.ts';
import { answeredEmergencies } from './time/unbilled-inbox.ts';

/** What orders take from retainers. */
export const retainersOfOrders = {
  afterStart: startRetainer,
  afterEnd: endAtOnce,
  async hasLoggedTime(database: Database, orderId: string): Promise<boolean> {
    const own = database.selectFrom('timeEntries').select('id').where('orderId', '=', orderId);
    return (await own.limit(1).executeTakeFirst()) !== undefined;
  },
};

/** What support takes from retainers. */
export const retainersOfSupport = { afterClose: (act: Act) => act.runJobAfter(emergencyJob.name) };

export const retainers: Feature = {
  routes: {
    projects: [retainerRoutes, timeRoutes, coverRoutes],
    owner: [changeRoutes('client')],
    staff: [staffRetainerRoutes, changeRoutes('staff'), staffTimeRoutes, staffCoverRoutes],
  },
  personalData: retainerPersonalData,
  auditActions: retainerActions,
  inbox: [answeredEmergencies],
  exports: [timeExport],
  jobs: [renewalJob, emergencyJob],
  demo: storeSampleHours,
};
