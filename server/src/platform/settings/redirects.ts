import { unescape as decodeLeniently } from 'node:querystring';
import { withoutTrailingSlash } from '@brace/contract';
import * as z from 'zod';

/** An address of the old site, and where it leads now. */
export interface Redirect {
  /** As the site config spells it. */
  name: string;
  path: string;
  /** What a visitor's query has to hold, as for `/?p=12`. */
  query: [string, string][];
  /** A path on this site, or a whole address. */
  to: string;
}

/** Stands for this site, in a URL that only ever gives its path and query. */
const ownOrigin = 'http://site.invalid';

const isOwnPath = (text: string) => /^\/(?![/\\])/.test(text);

/** `/über-uns`, `/%C3%BCber-uns` and `/über-uns/` are one address. */
export function comparablePath(path: string): string {
  return decodeLeniently(withoutTrailingSlash(path)).normalize();
}

function mistakeIn(from: string, to: string): string | undefined {
  if (!isOwnPath(from)) return 'must be a path that starts with one slash, such as "/about-us.html"';
  if (from.includes('*')) return 'must be one address, since "*" is not supported';
  if (from.includes('#')) return 'must have no "#", since browsers do not send what follows it';
  if (!isOwnPath(to) && !(/^https?:\/\//i.test(to) && URL.canParse(to)))
    return 'must lead to a path such as "/about", or to an http or https address';
  return undefined;
}

function toRedirect([name, to]: [string, string]): Redirect {
  const { pathname, searchParams } = new URL(name, ownOrigin);
  return { name, path: comparablePath(pathname), query: [...searchParams], to };
}

export const redirectsSetting = z
  .record(
    z.string().trim(),
    z.string('must lead to an address in quotes').trim(),
    'must be an object, such as { "/about-us.html": "/about" }',
  )
  .superRefine((redirects, context) => {
    for (const [from, to] of Object.entries(redirects)) {
      const message = mistakeIn(from, to);
      if (message) context.addIssue({ code: 'custom', path: [from], message });
    }
  })
  .transform((redirects) =>
    Object.entries(redirects)
      // Lists that are exported from other systems are full of these, and the site does it anyway.
      .filter(([from, to]) => from !== `${to}/`)
      .map(toRedirect)
      // The more particular one is found first.
      .sort((first, second) => second.query.length - first.query.length),
  );

export function findRedirect(redirects: Redirect[], path: string, query: string): Redirect | undefined {
  if (redirects.length === 0) return undefined;
  const wanted = comparablePath(path);
  const given = new URLSearchParams(query);
  return redirects.find((each) => each.path === wanted && each.query.every(([key, value]) => given.has(key, value)));
}

/** Where a visitor goes. Their query is kept as they wrote it, less the parts that the redirect itself names. */
export function destinationOf(redirect: Redirect, query: string): string {
  const target = new URL(redirect.to, ownOrigin);
  const named = [...redirect.query.map(([key]) => key), ...target.searchParams.keys()];
  const isKept = (part: string) => !named.some((key) => new URLSearchParams(part).has(key));

  target.search = [target.search.slice(1), ...query.slice(1).split('&').filter(isKept)].filter(Boolean).join('&');
  return target.origin === ownOrigin ? target.href.slice(ownOrigin.length) : target.href;
}

/** Follows an address through the redirects. It stops at the first that it meets again, and `isLoop` says so. */
export function followRedirects(redirects: Redirect[], address: string, siteUrl: string) {
  const passed: Redirect[] = [];
  let url = new URL(address, siteUrl);

  for (;;) {
    const isOwn = url.origin === new URL(siteUrl).origin;
    const redirect = isOwn ? findRedirect(redirects, url.pathname, url.search) : undefined;
    if (!redirect || passed.includes(redirect)) return { url, isOwn, passed, isLoop: redirect !== undefined };
    passed.push(redirect);
    url = new URL(destinationOf(redirect, url.search), siteUrl);
  }
}

export function refuseContradictions(redirects: Redirect[]): void {
  const byAddress = new Map<string, Redirect>();
  for (const redirect of redirects) {
    const address = `${redirect.path}?${new URLSearchParams(redirect.query.toSorted())}`;
    const twin = byAddress.get(address) ?? redirect;
    if (twin.to !== redirect.to)
      throw new Error(
        `The redirects of ${twin.name} and ${redirect.name} in the site config lead one address to two places`,
      );
    byAddress.set(address, redirect);
  }
}

export function refuseLoops(redirects: Redirect[], siteUrl: string): void {
  for (const { name } of redirects) {
    const { passed, isLoop } = followRedirects(redirects, name, siteUrl);
    const trail = [name, ...passed.map(({ to }) => to)].join(' → ');
    if (isLoop) throw new Error(`The redirect of ${name} in the site config is a loop: ${trail}`);
  }
}
