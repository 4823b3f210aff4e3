const serverPrefixes = ['/api', '/auth', '/orders', '/healthz', '/brand', '/_mf', '/_preview'];

/** Addresses that the server answers itself, so no page can have them. */
export function isServerPath(path: string): boolean {
  return serverPrefixes.some((prefix) => path === prefix || path.startsWith(`${prefix}/`));
}
