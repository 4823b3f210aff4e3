import { brandImages, feedPath, hasParameters, routeAt } from '@brace/contract';
import { comparablePath, followRedirects, type Redirect } from '../../platform/settings/redirects.ts';
import { isServerPath } from './check-routes.ts';
import type { Release } from './release.ts';

const rootFiles = ['/sitemap.xml', '/robots.txt', '/favicon.ico'];

/** Gives the function that tells whether the site answers a path while that release is shown. */
export function pathsOf({ site, content }: Release): (path: string) => boolean {
  const routes = site.remotes.flatMap((remote) => remote.routes);
  // Under such a route, only the content's own pages exist.
  const plainRoutes = routes.filter(({ path, hasContent }) => !(hasContent && hasParameters(path)));
  const listed = new Set([
    ...rootFiles,
    ...Object.values(brandImages),
    ...(content?.pages ?? []).map(({ path }) => path),
    ...(content?.feeds ?? []).map(({ index }) => feedPath(index)),
  ]);

  return (path) => listed.has(path) || path.startsWith('/api/') || routeAt(plainRoutes, path) !== undefined;
}

/** A line for each redirect that stands where the release has a page. `/?p=12` leaves the page at `/` alone. */
export function hidingRedirects(redirects: Redirect[], release: Release): string[] {
  const isServed = pathsOf(release);
  const hides = ({ path, query }: Redirect) =>
    isServerPath(path) || (isServed(path) && query.every(([key]) => key === 'lang'));

  return redirects
    .filter(hides)
    .map(({ name, path }) => `The redirect of ${name} in the site config hides the page ${path}`);
}

/** A line for each redirect that ends on this site where there is no page. One may yet be released there. */
export function deadEndRedirects(redirects: Redirect[], release: Release): string[] {
  const isServed = pathsOf(release);
  return redirects.flatMap(({ name }) => {
    const { url, isOwn } = followRedirects(redirects, name, release.site.settings.url);
    const path = comparablePath(url.pathname);
    return isOwn && !isServed(path) ? `Warning: the redirect of ${name} leads to ${path}, where there is no page.` : [];
  });
}
