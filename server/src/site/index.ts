import type { Feature } from '../platform/feature.ts';
import { deployRoutes } from './deploy/deploy-routes.ts';
import { browserErrorRoutes } from './serving/browser-error-routes.ts';
import { healthRoutes } from './serving/health-routes.ts';

export const site: Feature = {
  routes: { public: [healthRoutes, browserErrorRoutes, deployRoutes] },
  filePrefixes: ['assets/', 'artifacts/', 'releases/'],
  expiredRows: (database, { aDayAgo }) => [database.deleteFrom('previews').where('expiresAt', '<', aDayAgo)],
};
