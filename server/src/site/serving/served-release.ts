import {
  assetOrigins,
  feedPath,
  type Language,
  languageCodes,
  type RenderedPage,
  type Route,
  routeAt,
} from '@brace/contract';
import type { Packages, Release } from '../releases/release.ts';
import type { ListedPage } from '../releases/release-content.ts';
import { robots, sitemap } from './crawler-files.ts';
import { atomFeed } from './feed.ts';
import { packedPageFinder } from './packed-pages.ts';
import { Page } from './page.ts';
import { PreparedContent } from './prepared-content.ts';

/** Not within the constructor: its closures share one scope, so the one that lives on would keep every page's text. */
function languagesOf(pages: RenderedPage[]): Language[] {
  return languageCodes.filter((code) => pages.some(({ language }) => language === code));
}

/** One release, held in memory and ready to send. */
export class ServedRelease {
  readonly id: string;
  readonly packages: Packages;
  /** Those that it has pages in. The server may have learned another since it was rendered. */
  readonly languages: Language[];
  private readonly routes: Route[];
  private readonly pages: Map<string, Page>;
  private readonly packedPage: ReturnType<typeof packedPageFinder>;
  private readonly contentPages: ListedPage[];
  private readonly crawlerFiles: Map<string, PreparedContent>;
  private readonly feeds = new Map<string, PreparedContent>();

  constructor({ id, packages, pages, packs = [], site, content }: Release, htmlOf = ({ html }: RenderedPage) => html) {
    const origins = assetOrigins(site);
    this.id = id;
    this.packages = packages;
    this.languages = languagesOf(pages);
    this.routes = site.remotes.flatMap(({ routes }) => routes);
    this.pages = new Map(pages.map((page) => [`${page.language} ${page.path}`, new Page(htmlOf(page), origins)]));
    // They are prepared again and again, so a crawler must not be able to keep Brotli's slowest level busy.
    this.packedPage = packedPageFinder(packs, (page) => new Page(htmlOf(page), origins, 'quick'));
    this.contentPages = content?.pages ?? [];
    this.crawlerFiles = new Map([
      ['/sitemap.xml', new PreparedContent(sitemap(site, this.contentPages, this.languages), 'application/xml')],
      ['/robots.txt', new PreparedContent(robots(site), 'text/plain')],
    ]);

    for (const feed of content?.feeds ?? []) {
      for (const language of this.languages) {
        const xml = atomFeed(site, feed, this.contentPages, language);
        this.feeds.set(`${language} ${feedPath(feed.index)}`, new PreparedContent(xml, 'application/atom+xml'));
      }
    }
  }

  crawlerFile(path: string): PreparedContent | undefined {
    return this.crawlerFiles.get(path);
  }

  feed(path: string, language: Language): PreparedContent | undefined {
    return this.feeds.get(`${language} ${path}`);
  }

  page(path: string, language: Language): Page | Promise<Page | undefined> | undefined {
    const pageOf = (routePath?: string) => this.pages.get(`${language} ${routePath}`);
    // Most addresses are a route's own path, and need no search.
    return pageOf(path) ?? this.packedPage(path, language) ?? pageOf(routeAt(this.routes, path)?.path);
  }

  articleTexts(path: string): ListedPage['texts'] {
    return this.contentPages.find((page) => page.path === path)?.texts;
  }
}
