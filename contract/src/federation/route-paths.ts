export const isParameter = (part: string) => part.startsWith(':');

export function hasParameters(routePath: string): boolean {
  return routePath.includes('/:');
}

function fits(routePath: string, path: string): boolean {
  const [wanted, given] = [routePath.split('/'), path.split('/')];
  return (
    wanted.length === given.length &&
    wanted.every((part, index) => (isParameter(part) ? given[index] : part === given[index]))
  );
}

/** The route that serves an address, which may have a query. A fixed path wins over one with parameters. */
export function routeAt<Found extends { path: string }>(routes: Found[], address: string): Found | undefined {
  const [path = ''] = address.split(/[?#]/);
  return routes.find((route) => route.path === path) ?? routes.find((route) => fits(route.path, path));
}

export function needsLogin({ guard }: { guard: string }): boolean {
  return guard === 'signedIn' || guard === 'staff';
}

export function withoutTrailingSlash(path: string): string {
  return path.slice(0, path.search(/(?<!\/)\/*$/)) || '/';
}
