import type { IncomingMessage, ServerResponse } from 'node:http';
import { apiLevel, withoutTrailingSlash } from '@brace/contract';
import { type DevServer, type DevServerMiddleware, rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { lookup } from 'mime-types';
import { shellConfig } from '../preset/shell-config.ts';
import { devPage, mistakesPage } from './dev-page.ts';
import { type HotRemote, hotRemote } from './hot-remote.ts';

function sendingContentFiles(remotes: HotRemote[]): DevServerMiddleware {
  return async ({ url = '' }: IncomingMessage, response: ServerResponse, next: () => void) => {
    const file = remotes.map((remote) => remote.contentFile(url)).find(Boolean);
    // Its source may have been deleted since.
    const content = await file?.read().catch(() => undefined);
    if (!content) return next();
    response.writeHead(200, { 'content-type': lookup(url) || undefined }).end(content);
  };
}

function sendingPages(remotes: HotRemote[], portalUrl: string): DevServerMiddleware {
  return async ({ method, url = '', headers }: IncomingMessage, response: ServerResponse, next: () => void) => {
    if (method !== 'GET' || !headers.accept?.includes('text/html')) return next();
    // While the portal restarts, the proxy has the better error message. It also passes a redirect on as it is.
    const request = { headers: { cookie: headers.cookie ?? '' }, redirect: 'manual' } as const;
    const page = await fetch(portalUrl + url, request).catch(() => undefined);
    if (!page?.headers.get('content-type')?.startsWith('text/html')) return next();

    const send = (status: number, html: string) =>
      response.writeHead(status, { 'content-type': 'text/html' }).end(html);
    try {
      const current = await Promise.all(remotes.map((remote) => remote.current()));
      // The portal knows no draft, and no page that was written since it started.
      const path = withoutTrailingSlash(new URL(url, portalUrl).pathname);
      const isContent = current.some(({ contentPaths }) => contentPaths.includes(path));
      send(
        isContent ? 200 : page.status,
        devPage(
          await page.text(),
          current.map(({ live }) => live),
        ),
      );
    } catch (error) {
      send(500, mistakesPage(error instanceof Error ? error.message : String(error)));
    }
  };
}

/** Serves the shell and the named remotes from memory, and passes everything else on to the portal. */
export async function startDevServer(address: { host: string; port: number }, names: string[], portalUrl: string) {
  const remotes = await Promise.all(names.map(hotRemote));
  // The shell is always a development build, because hot reload needs React's.
  const compiler = rspack([shellConfig('dev', apiLevel), ...remotes.map(({ config }) => config)]);

  const options: DevServer = {
    ...address,
    static: false,
    watchFiles: remotes.flatMap(({ watchedFolders }) => watchedFolders),
    // The socket goes to whatever name and port the page was opened under.
    client: { logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' },
    proxy: [{ pathFilter: '/', target: portalUrl }],
    setupMiddlewares(middlewares) {
      const proxyAt = middlewares.findIndex(({ name }) => name === 'http-proxy-middleware');
      return middlewares.toSpliced(proxyAt, 0, sendingContentFiles(remotes), sendingPages(remotes, portalUrl));
    },
  };
  const server = new RspackDevServer(options, compiler);
  await server.start();

  // By itself it reloads only for a file that has changed, and not for one that is new or gone.
  for (const watcher of server.staticWatchers) {
    for (const event of ['add', 'unlink'] as const) watcher.on(event, (file: string) => watcher.emit('change', file));
  }
}
