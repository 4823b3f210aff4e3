import { unescape as decodeLeniently } from 'node:querystring';
import {
  defaultLanguage,
  hasParameters,
  type Language,
  type Manifest,
  notFoundPath,
  parseLanguage,
  routeAt,
  textFor,
} from '@brace/contract';
import { comparablePath, followRedirects, type Redirect } from '../../platform/settings/redirects.ts';
import { pathsOf } from './addresses.ts';
import { contentFilesOf, contentOf } from './content-files.ts';
import type { Release } from './release.ts';

interface Link {
  owner: string;
  /** A file and line, or else the page. */
  place: string;
  /** The path of the page that it is on. */
  from: string;
  to: string;
  language: string;
  isDraft?: boolean;
}

export interface BrokenLink extends Pick<Link, 'owner' | 'isDraft'> {
  fault: string;
}

/** React writes each attribute in double quotes, and escapes any `<` or `"` that is text. */
function attributes(html: string, pattern: RegExp): string[] {
  return [...html.matchAll(pattern)].map(([, value = '']) => value.replaceAll('&amp;', '&'));
}

const linksIn = (html: string) => attributes(html, /<a (?:[^>]*? )?href="([^"]*)"/g);
const anchorsIn = (html: string) => attributes(html, / id="([^"]*)"/g);

function articlesOf(manifests: Manifest[]) {
  return manifests.flatMap((manifest) =>
    (contentOf(manifest)?.pages ?? []).flatMap(({ path, texts = {} }) =>
      Object.entries(texts).map(([language, text]) => ({ owner: manifest.name, path, language, ...text })),
    ),
  );
}

/** An article names its links with their lines. Those of other pages are read from their HTML. */
function allLinks({ site, pages }: Release, manifests: Manifest[]): Link[] {
  const ofArticles = articlesOf(manifests).flatMap(({ owner, path, language, source, links, isDraft }) =>
    Object.entries(links).map(([to, line]) => ({
      owner,
      place: `${source}:${line}`,
      from: path,
      to,
      language,
      isDraft,
    })),
  );
  const ofPages = pages.flatMap(({ path, language, html }) => {
    const owner = site.remotes.find(({ routes }) => routes.some((route) => route.prerender && route.path === path));
    // Every other page is the frame alone, which the 404 page has too.
    if (!owner && path !== notFoundPath) return [];
    const [place, from] = owner ? [`The page ${path}`, path] : ['The 404 page', '/'];
    return linksIn(html).map((to) => ({ owner: owner?.name ?? 'shell', place, from, to, language }));
  });
  return [...ofArticles, ...ofPages];
}

/** Gives the function that lists a page's ids for a reader of a language. It gives nothing where only a browser knows them. */
function anchorFinder({ site, pages }: Release, manifests: Manifest[]) {
  const routes = site.remotes.flatMap((remote) => remote.routes);
  const prerendered = pages.filter(({ path }) => !hasParameters(path) && routeAt(routes, path)?.prerender);
  const found = [
    ...prerendered.map(({ path, language, html }) => ({ path, language, anchors: anchorsIn(html) })),
    ...articlesOf(manifests),
  ];

  const byPath = new Map<string, Record<string, string[]>>();
  for (const { path, language, anchors } of found) byPath.set(path, { ...byPath.get(path), [language]: anchors });
  return (path: string, language: Language) => textFor(byPath.get(path) ?? {}, language)?.text;
}

/** The links of the release's prerendered pages that lead to nothing on this site. Other sites are not asked. */
export function brokenLinks(release: Release, manifests: Manifest[], redirects: Redirect[]): BrokenLink[] {
  const { url: siteUrl } = release.site.settings;
  const isServed = pathsOf(release);
  const anchorsOf = anchorFinder(release, manifests);

  function isPublishedFile(path: string): boolean {
    const [, , packageName, file = ''] = path.split('/');
    const manifest = manifests.find(({ name }) => name === packageName);
    return manifest !== undefined && (file in manifest.files || file in contentFilesOf(manifest));
  }

  function faultOf({ from, to, language }: Link): string | undefined {
    if (!URL.canParse(to, siteUrl + from)) return 'which is no address';
    const { url, isOwn, passed } = followRedirects(redirects, new URL(to, siteUrl + from).href, siteUrl);
    if (!isOwn) return undefined;

    const path = comparablePath(url.pathname);
    const exists = path.startsWith('/_mf/') ? isPublishedFile(path) : isServed(path);
    if (!exists)
      return passed.length > 0 ? `whose redirect leads to ${path}, where there is no page` : 'where there is no page';

    // Browsers know `#top` by themselves.
    const anchor = decodeLeniently(url.hash.slice(1));
    const readersLanguage = parseLanguage(url.searchParams.get('lang') ?? language) ?? defaultLanguage;
    const hasAnchor = ['', 'top'].includes(anchor) || (anchorsOf(path, readersLanguage)?.includes(anchor) ?? true);
    return hasAnchor ? undefined : `but ${path} has no #${anchor}`;
  }

  const broken = new Map<string, BrokenLink>();
  for (const link of allLinks(release, manifests)) {
    const cause = faultOf(link);
    // A page's variants have the same links, but for their language.
    const fault = cause && `${link.place} links to ${link.to.replace(/\?lang=\w+(?=#|$)/, '')}, ${cause}`;
    if (fault) broken.set(fault, { owner: link.owner, isDraft: link.isDraft, fault });
  }
  return [...broken.values()];
}
