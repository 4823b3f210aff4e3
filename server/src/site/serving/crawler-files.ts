import { addressInLanguage, defaultLanguage, type Language, needsLogin, type SiteData } from '@brace/contract';
import { escapeMarkup } from '../../platform/text/escape-markup.ts';

export function sitemap({ settings, remotes }: SiteData, languages: Language[]): string {
  const entries = remotes.flatMap(({ routes, publishedAt }) =>
    routes
      .filter((route) => route.indexed)
      .flatMap(({ path }) => {
        const addressIn = (language: Language) => escapeMarkup(settings.url + addressInLanguage(path, language));
        const alternate = (name: string, language: Language) =>
          `<xhtml:link rel="alternate" hreflang="${name}" href="${addressIn(language)}"/>`;
        const alternates =
          languages.map((code) => alternate(code, code)).join('') + alternate('x-default', defaultLanguage);
        return languages.map(
          (code) => `<url><loc>${addressIn(code)}</loc><lastmod>${publishedAt}</lastmod>${alternates}</url>`,
        );
      }),
  );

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
