import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootDir } from './portal.ts';

export const languages = ['en', 'es', 'de', 'bg'];

/** Each public path, and the part of mf-marketing's locale files that holds its words. */
export const publicPages = {
  '/': 'home',
  '/services': 'services',
  '/about': 'about',
  '/contact': 'contact',
  '/privacy-policy': 'privacy',
  '/terms-of-service': 'terms',
  '/search': 'search',
};

export function marketingWords(language) {
  return JSON.parse(readFileSync(join(rootDir, `mf-marketing/src/locales/${language}.json`), 'utf8'));
}

/** What a crawler reads from a page: lists, so that a duplicate shows. */
export function crawl(page) {
  return page.evaluate(() => {
    const tags = {};
    for (const tag of document.querySelectorAll(
      'title, meta[name], meta[property], link[rel=canonical], link[hreflang]',
    )) {
      const name =
        ['name', 'property', 'hreflang', 'rel'].map((each) => tag.getAttribute(each)).find(Boolean) ?? 'title';
      tags[name] = [...(tags[name] ?? []), tag.getAttribute('content') ?? tag.getAttribute('href') ?? tag.textContent];
    }
    const data = [...document.querySelectorAll('script[type="application/ld+json"]')].map((script) =>
      JSON.parse(script.text),
    );
    return { tags, data: Object.groupBy(data, (item) => item['@type']) };
  });
}

/** Contact is left out of the budgets: it carries a form library and the bot check. */
export const lightPages = Object.keys(publicPages).filter((path) => path !== '/contact');

/** What the agency's own articles add to the site, so that publishing one fails no test. */
export function publishedContent() {
  const manifest = join(rootDir, 'dist/packages/mf-marketing/manifest.json');
  const { content, menu } = JSON.parse(readFileSync(manifest, 'utf8'));
  const paths = (content?.pages ?? []).map(({ path }) => path).filter((path) => !publicPages[path]);
  const indexes = menu.filter(({ area, to }) => area === 'header' && paths.includes(to));
  return { paths, indexLabels: indexes.map(({ labels }) => labels.en) };
}
