import { assetOrigins, type Language, languageCodes, type RenderedPage, type Route, routeAt } from '@brace/contract';
import type { Packages, Release } from '../releases/release.ts';
import { robots, sitemap } from './crawler-files.ts';
import { Page } from './page.ts';
import { PreparedContent } from './prepared-content.ts';

/** One release, held in memory and ready to send. */
export class ServedRelease {
  readonly id: string;
  readonly packages: Packages;
  /** Those that it has pages in. The server may have learned another since it was rendered. */
  readonly languages: Language[];
  private readonly routes: Route[];
  private readonly pages: Map<string, Page>;
  private readonly crawlerFiles: Map<string, PreparedContent>;

  constructor({ id, packages, pages, site }: Release, htmlOf = ({ html }: RenderedPage) => html) {
    this.id = id;
    this.packages = packages;
    this.languages = languageCodes.filter((code) => pages.some(({ language }) => language === code));
    this.routes = site.remotes.flatMap(({ routes }) => routes);
    this.pages = new Map(
      pages.map((page) => [`${page.language} ${page.path}`, new Page(htmlOf(page), assetOrigins(site))]),
    );
    this.crawlerFiles = new Map([
      ['/sitemap.xml', new PreparedContent(sitemap(site, this.languages), 'application/xml')],
      ['/robots.txt', new PreparedContent(robots(site), 'text/plain')],
    ]);
  }

  crawlerFile(path: string): PreparedContent | undefined {
    return this.crawlerFiles.get(path);
  }

  page(path: string, language: Language): Page | undefined {
    const pageOf = (routePath?: string) => this.pages.get(`${language} ${routePath}`);
    // Most addresses are a route's own path, and need no search.
    return pageOf(path) ?? pageOf(routeAt(this.routes, path)?.path);
  }
}
