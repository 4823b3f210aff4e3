import { rootId, type SiteData } from '@brace/contract';
import { prerender } from 'react-dom/static.edge';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router-dom';
import { loadPage } from '../remotes/load-page.ts';
import { createRoutes } from '../routing/routes.tsx';
import { pageHeadAttribute } from './page-head-marker.ts';

export interface Markup {
  head: string;
  body: string;
}

/** React writes the tags that belong in the head first, and the root element after them. */
function splitMarkup(html: string): Markup {
  const rootStart = html.indexOf(`<div id="${rootId}">`);
  const head = html
    .slice(0, rootStart)
    .replace(/<(?:meta|link)\b|<title>/g, (tag) => tag.replace(/\w+/, `$& ${pageHeadAttribute}`));
  // Browsers ignore the case of an attribute's name; not every crawler does.
  return { head: head.replaceAll(' hrefLang="', ' hreflang="'), body: html.slice(rootStart) };
}

/** A route that is not prerendered gets the frame alone, and so never anybody's data. */
export async function renderPage(site: SiteData, path: string): Promise<Markup> {
  const routes = createRoutes(site, async (_site, current, pathname) =>
    current.route.prerender ? loadPage(site, current, pathname) : null,
  );
  const { query, dataRoutes } = createStaticHandler(routes);
  const context = await query(new Request(new URL(path, site.settings.url)));
  if (context instanceof Response) throw new Error('The page redirects.');

  const errors: unknown[] = Object.values(context.errors ?? {});
  const { prelude } = await prerender(
    <div id={rootId}>
      <StaticRouterProvider router={createStaticRouter(dataRoutes, context)} context={context} hydrate={false} />
    </div>,
    // With the default size, a long page comes out as a placeholder plus inline scripts.
    { progressiveChunkSize: Number.POSITIVE_INFINITY, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw errors[0];
  return splitMarkup(await new Response(prelude).text());
}
