import type { FastifyInstance } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { brandRoutes } from '../brand/brand-routes.ts';
import { assetRoutes } from './asset-routes.ts';
import { LiveSite } from './live-site.ts';
import { pageRoutes } from './page-routes.ts';
import { previewRoutes } from './preview-routes.ts';
import { releaseFinder } from './release-finder.ts';
import { titleCardRoutes } from './title-card-routes.ts';

/** Adds the pages and their files to the API. Until the site is shown its first release, requests wait. */
export function serveSite(
  app: FastifyInstance,
  { settings, database, files, clock }: Pick<Dependencies, 'settings' | 'database' | 'files' | 'clock'>,
  pointerDatabase = database,
): LiveSite {
  const storage = { database, files, clock };
  const site = new LiveSite({ ...storage, database: pointerDatabase }, app.log);
  const findRelease = releaseFinder(site, storage);

  app.addHook('onRequest', (_request, _reply, done) => site.whenShown(done));
  app.register(assetRoutes, { site, storage });
  app.register(pageRoutes, { findRelease, redirects: settings.site.redirects });
  app.register(previewRoutes, storage);
  app.register(brandRoutes, { brand: settings.site });
  app.register(titleCardRoutes, { brand: settings.site, findRelease });
  app.setNotFoundHandler(() => {
    throw new ApiError(404, 'notFound', 'There is nothing at this address.');
  });
  return site;
}
