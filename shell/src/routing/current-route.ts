import { type LiveRemote, type Route, routeAt, type SiteData } from '@brace/contract';
import { useMatches } from 'react-router-dom';
import type { LoadedPage } from '../remotes/load-page.ts';

export interface RemoteRoute {
  remote: LiveRemote;
  route: Route;
}

export function allRoutes({ remotes }: SiteData): RemoteRoute[] {
  return remotes.flatMap((remote) => remote.routes.map((route) => ({ remote, route })));
}

export function findRoute({ remotes }: SiteData, address: string): RemoteRoute | undefined {
  const route = routeAt(
    remotes.flatMap(({ routes }) => routes),
    address,
  );
  const remote = route && remotes.find(({ routes }) => routes.includes(route));
  return remote && { remote, route };
}

/** Nothing while the page has failed to load. */
export function useLoadedPage(): LoadedPage | undefined {
  return useMatches().at(-1)?.loaderData as LoadedPage | undefined;
}

/** Nothing on the 404 page, which belongs to no remote. An address that a route's content lacks is that page too. */
export function useCurrentRoute(): RemoteRoute | undefined {
  const current = useMatches().at(-1)?.handle as RemoteRoute | undefined;
  const loaded = useLoadedPage();
  return current?.route.hasContent && loaded && !loaded.content ? undefined : current;
}
