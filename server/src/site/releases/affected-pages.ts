import { type CreatedPreview, type Manifest, needsLogin, type Route } from '@brace/contract';

const showsData = (route: Route) => needsLogin(route) || route.records !== undefined;

/** What the browser check opens. A shell affects every page. */
export function affectedPages(manifests: Manifest[], released: string[]): Pick<CreatedPreview, 'routes' | 'screens'> {
  const remotes = manifests.filter((manifest) => manifest.kind === 'remote');
  const affected = remotes.filter(({ name }) => released.includes('shell') || released.includes(name));
  const routes = affected.flatMap((remote) => remote.routes);

  const filled = affected.flatMap(({ fillings = [] }) => fillings.map(({ slot }) => slot));
  const hosts = remotes
    .flatMap((remote) => remote.routes)
    .filter(({ slots = [] }) => slots.some((slot) => filled.includes(slot)));

  return { routes, screens: [...new Set([...routes.filter(showsData), ...hosts])] };
}
