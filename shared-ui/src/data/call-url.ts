export interface UrlParts {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
}

/** As axios spells a query, so that a call has one URL whichever release makes it. */
function encodeQueryValue(value: string | number): string {
  return encodeURIComponent(value)
    .replace(/%(24|2C|3A)/g, decodeURIComponent)
    .replaceAll('%20', '+');
}

/** The query goes into the URL, and not into axios's `params`, since only a whole URL can match an early call. */
export function callUrl(path: string, { params = {}, query = {} }: UrlParts): string {
  const filled = path.replace(/:(\w+)/g, (_part, name) => encodeURIComponent(params[name] ?? ''));
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeQueryValue(value)}`,
  );
  return pairs.length > 0 ? `${filled}?${pairs.join('&')}` : filled;
}
