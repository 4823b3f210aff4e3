import {
  type Catalogue,
  type ContentPage,
  type Language,
  languageCodes,
  type PageContent,
  textFor,
} from '@brace/contract';
import type { Edition } from '@brace/tooling';
import {
  type Collection,
  collections,
  type HomeData,
  type ListingData,
  listingPath,
  type SearchData,
  type SearchEntry,
} from '../src/articles/article-data.ts';
import { collectionLabels, withContent } from '../src/remote.ts';
import type { CompiledText } from './article.ts';
import type { Output } from './output.ts';

const articlesPerPage = 12;
const articlesOnHome = 3;

/** An article, by the languages that it is written in. */
type Article = Partial<Record<Language, CompiledText>>;

/** What a reader of that language is shown, newest first. */
function shownIn(articles: Article[], language: Language): CompiledText[] {
  const order = ({ summary }: CompiledText) => summary.date ?? '';
  return articles
    .flatMap((article) => textFor(article, language)?.text ?? [])
    .sort((first, second) => order(second).localeCompare(order(first), 'en'));
}

function byArticle(texts: CompiledText[]): Map<string, Article> {
  const articles = new Map<string, Article>();
  for (const text of texts) {
    const { path, language } = text.summary;
    articles.set(path, { ...articles.get(path), [language]: text });
  }
  return articles;
}

/** All pages that these texts make: their own, the indexes, and what home and search get. Nothing if there are none. */
export function compileEdition(texts: CompiledText[], output: Output): Edition | undefined {
  if (texts.length === 0) return undefined;

  const articles = byArticle(texts);
  const shown = (language: Language) => shownIn([...articles.values()], language);
  const summariesOf = (kind: Collection, language: Language) =>
    shown(language)
      .map(({ summary }) => summary)
      .filter((summary) => summary.kind === kind);
  const filled = collections.filter((kind) => summariesOf(kind, 'en').length > 0);

  function page(path: string, contentIn: (language: Language) => PageContent): ContentPage {
    const files = languageCodes.map((language) => [language, output.addJson('page', contentIn(language))]);
    return { path, data: Object.fromEntries(files) };
  }

  function articlePage(inEnglish: CompiledText): ContentPage {
    const { path } = inEnglish.summary;
    const article = articles.get(path) ?? {};
    const languages = languageCodes.filter((language) => article[language]);

    const compiled = page(path, (wanted) => {
      const { data, declared } = textFor(article, wanted)?.text ?? inEnglish;
      const { published, modified } = declared;
      return {
        article: {
          language: data.language,
          languages,
          published,
          modified,
          image: data.sharingImage,
          imageAlt: data.cover?.alt || data.title,
        },
        data,
      };
    });
    return {
      ...compiled,
      texts: Object.fromEntries(Object.entries(article).map(([code, text]) => [code, text.declared])),
    };
  }

  function listingPages(kind: Collection): ContentPage[] {
    const pageCount = Math.ceil(summariesOf(kind, 'en').length / articlesPerPage);
    return Array.from({ length: pageCount }, (_, index) =>
      page(listingPath(kind, index + 1), (language) => {
        const onPage = summariesOf(kind, language).slice(index * articlesPerPage, (index + 1) * articlesPerPage);
        return { data: { kind, page: index + 1, pageCount, articles: onPage } satisfies ListingData };
      }),
    );
  }

  // Case studies are the work itself, so posts only fill the places that they leave.
  const home = page('/', (language) => {
    const recent = filled.flatMap((kind) => summariesOf(kind, language)).slice(0, articlesOnHome);
    return { data: { recent, collections: filled } satisfies HomeData };
  });

  const search = page('/search', (wanted) => {
    const entries = shown(wanted).map(
      ({ summary: { path, kind, language, title }, lines }): SearchEntry => ({ path, kind, language, title, lines }),
    );
    return { data: { index: output.addJson('search', entries), collections: filled } satisfies SearchData };
  });

  const pages = [home, search, ...filled.flatMap(listingPages), ...shown('en').map(articlePage)];
  const catalogue: Catalogue = Object.fromEntries(pages.map(({ path, data }) => [path, data]));
  const campaigns = texts.filter(({ summary }) => summary.kind === 'pages').map(({ summary }) => summary.path);

  return {
    ...withContent(filled, [...new Set(campaigns)]),
    content: {
      catalogue: output.addJson('catalogue', catalogue),
      pages,
      feeds: filled.includes('blog') ? [{ index: listingPath('blog'), titles: collectionLabels.blog }] : [],
    },
  };
}
