import type { Feature } from '../platform/feature.ts';
import { deployRoutes } from './deploy/deploy-routes.ts';
import { browserErrorRoutes } from './failures/browser-error-routes.ts';
import { dismissRoutes, failureActions } from './failures/dismiss-routes.ts';
import { failureInbox } from './failures/failure-queries.ts';
import { healthRoutes } from './serving/health-routes.ts';

export const site: Feature = {
  routes: { public: [healthRoutes, browserErrorRoutes, deployRoutes], staff: [dismissRoutes] },
  auditActions: failureActions,
  inbox: [failureInbox],
  filePrefixes: ['assets/', 'artifacts/', 'releases/'],
  expiredRows: (database, { aDayAgo }) => [database.deleteFrom('previews').where('expiresAt', '<', aDayAgo)],
};
