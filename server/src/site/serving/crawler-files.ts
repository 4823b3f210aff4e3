import { addressInLanguage, hasParameters, type Language, needsLogin, routeAt, type SiteData } from '@brace/contract';
import { escapeMarkup } from '../../platform/text/escape-markup.ts';
import type { ListedPage } from '../releases/release-content.ts';

export function sitemap({ settings, remotes }: SiteData, contentPages: ListedPage[], offered: Language[]): string {
  const routes = remotes.flatMap(({ routes, publishedAt }) => routes.map((route) => ({ ...route, publishedAt })));
  const fixedPages: ListedPage[] = routes.filter(({ path }) => !hasParameters(path));
  const pages = new Map([...fixedPages, ...contentPages].map(({ path, texts }) => [path, texts]));

  const entries = [...pages].flatMap(([path, texts]) => {
    const route = routeAt(routes, path);
    // An article's address in another language only repeats it.
    const languages = offered.filter((code) => !texts || texts[code]);
    const [first] = languages;
    if (!route?.indexed || !first) return [];

    const addressIn = (language: Language) => escapeMarkup(settings.url + addressInLanguage(path, language));
    const alternate = (name: string, language: Language) =>
      `<xhtml:link rel="alternate" hreflang="${name}" href="${addressIn(language)}"/>`;
    const alternates = languages.map((code) => alternate(code, code)).join('') + alternate('x-default', first);
    return languages.map((code) => {
      const modified = texts?.[code]?.modified ?? route.publishedAt;
      return `<url><loc>${addressIn(code)}</loc><lastmod>${modified}</lastmod>${alternates}</url>`;
    });
  });

  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join('\n')}
</urlset>
`;
}

/** Login and its like stay open to crawlers: every page links to them, and their `noindex` must be seen. */
export function robots({ settings, remotes }: SiteData): string {
  const privateRoutes = remotes.flatMap(({ routes }) => routes).filter(needsLogin);
  const rules = privateRoutes.map(({ path }) => `Disallow: ${path.replace(/:\w+/g, '*')}`).sort();
  return ['User-agent: *', ...rules, 'Disallow: /api/', '', `Sitemap: ${settings.url}/sitemap.xml`, ''].join('\n');
}
