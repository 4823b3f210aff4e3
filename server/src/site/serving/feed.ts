import { addressInLanguage, type Feed, feedPath, type Language, type SiteData, textFor } from '@brace/contract';
import { escapeMarkup } from '../../platform/text/escape-markup.ts';
import type { ListedPage } from '../releases/release-content.ts';

/** Noon, so that a reader in any usual time zone shows the same day. */
const instantOf = (day: string) => `${day}T12:00:00Z`;

/** In Atom, which can name each entry's language. It lists what the index lists for a reader of that language. */
export function atomFeed(
  { settings, renderedAt }: SiteData,
  feed: Feed,
  pages: ListedPage[],
  wanted: Language,
): string {
  const addressOf = (path: string, language: Language) =>
    escapeMarkup(settings.url + addressInLanguage(path, language));

  const articles = pages
    .filter(({ path }) => path.startsWith(`${feed.index}/`))
    .flatMap(({ path, texts = {} }) => {
      const found = textFor(texts, wanted);
      if (!found?.text.published) return [];
      const { title, description, published, modified = published } = found.text;
      return {
        address: addressOf(path, found.language),
        language: found.language,
        title,
        description,
        published,
        modified,
      };
    });

  const entries = articles.map(
    ({ address, language, title, description, published, modified }) => `<entry xml:lang="${language}">
<id>${address}</id>
<link rel="alternate" type="text/html" hreflang="${language}" href="${address}"/>
<title>${escapeMarkup(title)}</title>
<summary>${escapeMarkup(description)}</summary>
<published>${instantOf(published)}</published>
<updated>${instantOf(modified)}</updated>
</entry>`,
  );
  const lastChange = articles
    .map(({ modified }) => modified)
    .sort()
    .at(-1);
  const ownAddress = addressOf(feedPath(feed.index), wanted);

  return `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${wanted}">
<id>${ownAddress}</id>
<link rel="self" type="application/atom+xml" href="${ownAddress}"/>
<link rel="alternate" type="text/html" href="${addressOf(feed.index, wanted)}"/>
<title>${escapeMarkup(`${feed.titles[wanted]} · ${settings.name}`)}</title>
<author><name>${escapeMarkup(settings.name)}</name></author>
<updated>${lastChange ? instantOf(lastChange) : renderedAt}</updated>
${entries.join('\n')}
</feed>
`;
}
