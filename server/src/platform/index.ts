import { alertJob } from './alerts/alerts.ts';
import { botCheckRoutes } from './bot-check/bot-check-routes.ts';
import type { Feature } from './feature.ts';
import { timeRoutes } from './http/time-routes.ts';
import { searchLeftoversJob } from './search/search-leftovers.ts';
import { dayMs, instantAfter } from './time/clock.ts';
import { uploadKey } from './uploads/stored-uploads.ts';

const idempotencyKeyLifetimeMs = 7 * dayMs;

export const platform: Feature = {
  routes: { public: [timeRoutes, botCheckRoutes] },
  filePrefixes: [uploadKey('')],
  jobs: [alertJob, searchLeftoversJob],
  expiredRows: (database, { now, aDayAgo }) => [
    database.deleteFrom('spentChallenges').where('expiresAt', '<', aDayAgo),
    database.deleteFrom('alerts').where('createdAt', '<', aDayAgo),
    database.deleteFrom('mailCounts').where('resetsAt', '<', aDayAgo),
    database.deleteFrom('idempotencyKeys').where('createdAt', '<', instantAfter(now, -idempotencyKeyLifetimeMs)),
  ],
};
