import { hasParameters, isParameter, type RemoteManifest, type Route, routeAt } from '@brace/contract';

const serverPrefixes = ['/api', '/auth', '/orders', '/healthz', '/brand', '/_mf', '/_preview'];

/** Addresses that the server answers itself, so no page can have them. */
export function isServerPath(path: string): boolean {
  return serverPrefixes.some((prefix) => path === prefix || path.startsWith(`${prefix}/`));
}

/** A fixed path wins over one with parameters. Between two of a kind, nothing would decide. */
function areRivals(one: string, other: string): boolean {
  const [parts, otherParts] = [one.split('/'), other.split('/')];
  const canMeet = (part: string, otherPart = '') => part === otherPart || isParameter(part) || isParameter(otherPart);

  return (
    hasParameters(one) === hasParameters(other) &&
    parts.length === otherParts.length &&
    parts.every((part, index) => canMeet(part, otherParts[index]))
  );
}

function claimsOf(remotes: RemoteManifest[]): { name: string; path: string }[] {
  return remotes.flatMap(({ name, routes }) => routes.map(({ path }) => ({ name, path })));
}

function clashes(remotes: RemoteManifest[]): string[] {
  const claims = claimsOf(remotes);

  return claims.flatMap(({ name, path }, index) => {
    const rival = claims.slice(0, index).find((earlier) => areRivals(earlier.path, path));
    const owner = isServerPath(path) ? 'the server' : rival?.name;
    return owner ? `${name} and ${owner} both claim ${path}` : [];
  });
}

/** A fixed route of another remote would win over the parameter under which a content page lies. */
function hiddenContent(remotes: RemoteManifest[]): string[] {
  const claims = claimsOf(remotes);

  return remotes.flatMap(({ name, content }) =>
    (content?.pages ?? []).flatMap(({ path }) => {
      const owner = routeAt(claims, path)?.name;
      if (owner === name) return [];
      return owner ? `${name} and ${owner} both claim ${path}` : `${name} has no route for its page ${path}`;
    }),
  );
}

function contradictionIn({
  path,
  prerender,
  indexed,
  hasContent,
  slots,
  layout,
  guard,
  right,
}: Route): string | undefined {
  const parameters = path.split('/').filter(isParameter);

  if (hasContent && (guard !== 'public' || !prerender)) return 'has content, so it must be public and prerendered';
  if (parameters.length > 0 && !hasContent && (prerender || indexed))
    return 'has a parameter, so it cannot be prerendered or indexed';
  if (new Set(parameters).size < parameters.length) return 'has two parameters of one name';
  if (slots?.length && prerender) return 'has a slot, so it cannot be prerendered';
  if (layout === 'office' && guard !== 'staff') return 'has the office layout, which needs the staff guard';
  if (right && guard !== 'signedIn') return 'asks for a right, which needs the signedIn guard';
  return undefined;
}

export function routeFaults(remotes: RemoteManifest[]): string[] {
  const contradictions = remotes.flatMap(({ name, routes }) =>
    routes.flatMap((route) => {
      const contradiction = contradictionIn(route);
      return contradiction ? `${route.path} of ${name} ${contradiction}` : [];
    }),
  );
  return [...new Set([...clashes(remotes), ...hiddenContent(remotes), ...contradictions])];
}
