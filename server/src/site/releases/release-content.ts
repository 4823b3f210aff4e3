import type { ArticleText, Feed, RemoteManifest } from '@brace/contract';

type ListedText = Pick<ArticleText, 'title' | 'description' | 'published' | 'modified'>;

export interface ListedPage {
  path: string;
  /** For an article: by the languages that it is written in. */
  texts?: Record<string, ListedText>;
}

/** What the sitemap, the feeds and the sharing images say of a release's content pages. */
export interface ReleaseContent {
  pages: ListedPage[];
  feeds: Feed[];
}

function listed([language, { title, description, published, modified }]: [string, ArticleText]) {
  return [language, { title, description, published, modified }];
}

export function releaseContent(remotes: RemoteManifest[]): ReleaseContent {
  const contents = remotes.flatMap(({ content }) => content ?? []);
  return {
    pages: contents
      .flatMap(({ pages }) => pages)
      .map(({ path, texts }) => ({ path, texts: texts && Object.fromEntries(Object.entries(texts).map(listed)) })),
    feeds: contents.flatMap(({ feeds }) => feeds),
  };
}
