import { type LiveRemote, type Route, routeAt, type SiteData } from '@brace/contract';
import { useMatches } from 'react-router-dom';

export interface RemoteRoute {
  remote: LiveRemote;
  route: Route;
}

export function allRoutes({ remotes }: SiteData): RemoteRoute[] {
  return remotes.flatMap((remote) => remote.routes.map((route) => ({ remote, route })));
}

export function findRoute(site: SiteData, address: string): RemoteRoute | undefined {
  return routeAt(
    allRoutes(site).map((each) => ({ ...each, path: each.route.path })),
    address,
  );
}

/** Nothing on the 404 page, which belongs to no remote. */
export function useCurrentRoute(): RemoteRoute | undefined {
  return useMatches().at(-1)?.handle as RemoteRoute | undefined;
}
