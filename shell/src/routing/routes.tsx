import { notFoundPath, type SiteData } from '@brace/contract';
import { I18nextProvider } from '@brace/shared-ui/host';
import { i18n } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { type HydrationState, matchRoutes, type RouteObject } from 'react-router-dom';
import { Frame } from '../frame/frame.tsx';
import { shellNamespace } from '../language/words.ts';
import { loadPage } from '../remotes/load-page.ts';
import { RemoteFailure } from '../remotes/remote-failure.tsx';
import { RemotePage } from '../remotes/remote-page.tsx';
import { SiteContext } from '../site-context.ts';
import { allRoutes, type RemoteRoute } from './current-route.ts';
import { NotFound } from './not-found.tsx';

function toRouteObject(site: SiteData, current: RemoteRoute, load: typeof loadPage): RouteObject {
  return {
    id: current.route.path,
    path: current.route.path,
    // As on the server, so that both agree on what is a 404.
    caseSensitive: true,
    handle: current,
    loader: ({ request }) => load(site, current, new URL(request.url).pathname),
    // A page that has loaded stays loaded. One that failed has no data, so a retry runs its loader regardless.
    shouldRevalidate: ({ currentUrl, nextUrl }) =>
      current.route.hasContent === true && currentUrl.pathname !== nextUrl.pathname,
    element: <RemotePage {...current} />,
    errorElement: <RemoteFailure remote={current.remote} />,
  };
}

/** The shell knows no page: every route comes from a remote's declaration. */
export function createRoutes(site: SiteData, load = loadPage): RouteObject[] {
  const pages = allRoutes(site).map((current) => toRouteObject(site, current, load));
  const inShell = (children: ReactNode) => (
    <SiteContext value={site}>
      <I18nextProvider i18n={i18n} defaultNS={shellNamespace}>
        {children}
      </I18nextProvider>
    </SiteContext>
  );

  return [
    {
      id: 'frame',
      element: inShell(<Frame />),
      errorElement: inShell(<RemoteFailure />),
      children: [...pages, { path: notFoundPath, element: <NotFound /> }],
    },
  ];
}

/** Does the router's first load ahead of it, so that it starts without a loading state and leaves the scroll alone. */
export async function loadFirstPage(site: SiteData, routes: RouteObject[]): Promise<HydrationState> {
  const current: RemoteRoute | undefined = matchRoutes(routes, location)?.at(-1)?.route.handle;
  if (!current) return {};
  try {
    return { loaderData: { [current.route.path]: await loadPage(site, current, location.pathname) } };
  } catch (error) {
    return { errors: { [current.route.path]: error } };
  }
}
