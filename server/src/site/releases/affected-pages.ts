import {
  type CreatedPreview,
  hasParameters,
  type Manifest,
  needsLogin,
  type RemoteManifest,
  type Route,
  routeAt,
} from '@brace/contract';
import { contentOf, dataFilesOf } from './content-files.ts';

/** So that a site's first import cannot make its release slow. */
const mostChangedArticles = 5;

const showsData = (route: Route) => needsLogin(route) || route.records !== undefined;

/** The articles that are new or have changed, and one content page for each module that shows any. */
function contentSamples({ routes, content }: RemoteManifest, live: Manifest[]): string[] {
  const pages = content?.pages ?? [];
  const livePages = live.flatMap((manifest) => contentOf(manifest)?.pages ?? []);
  const liveFiles = new Set(dataFilesOf(livePages));
  const changed = pages.filter(({ texts, data }) => texts && Object.values(data).some((file) => !liveFiles.has(file)));

  const newestByModule = new Map(pages.toReversed().map(({ path }) => [routeAt(routes, path)?.page, path]));
  return [...changed.slice(0, mostChangedArticles).map(({ path }) => path), ...newestByModule.values()];
}

function pagesToOpen(remote: RemoteManifest, live: Manifest[]): CreatedPreview['routes'] {
  const samples = new Set(contentSamples(remote, live));
  const own = remote.routes.filter(({ path, hasContent }) => !hasContent || samples.has(path));
  const underParameters = [...samples].filter((path) => hasParameters(routeAt(remote.routes, path)?.path ?? ''));
  return [...own, ...underParameters.map((path) => ({ path, guard: 'public' }))];
}

/** What the browser check opens. A shell affects every page. */
export function affectedPages(
  manifests: Manifest[],
  live: Manifest[],
  released: string[],
): Pick<CreatedPreview, 'routes' | 'screens'> {
  const remotes = manifests.filter((manifest) => manifest.kind === 'remote');
  const affected = remotes.filter(({ name }) => released.includes('shell') || released.includes(name));
  const withData = affected.flatMap((remote) => remote.routes).filter(showsData);

  const filled = affected.flatMap(({ fillings = [] }) => fillings.map(({ slot }) => slot));
  const hosts = remotes
    .flatMap((remote) => remote.routes)
    .filter(({ slots = [] }) => slots.some((slot) => filled.includes(slot)));

  return {
    routes: affected.flatMap((remote) => pagesToOpen(remote, live)),
    screens: [...new Set([...withData, ...hosts])],
  };
}
