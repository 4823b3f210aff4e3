import type { IncomingMessage, ServerResponse } from 'node:http';
import { pathToFileURL } from 'node:url';
import { apiLevel, assetPath, entryChunk, type LiveRemote, type RemoteDeclaration } from '@brace/contract';
import { type DevServer, type DevServerMiddleware, rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { exposedParts, remoteConfig } from '../preset/remote-config.ts';
import { shellConfig } from '../preset/shell-config.ts';
import { declarationFile } from '../workspace.ts';
import { devPage } from './dev-page.ts';

async function hotRemote(name: string) {
  const { remote }: { remote: RemoteDeclaration } = await import(pathToFileURL(declarationFile(name)).href);
  const live: LiveRemote = {
    name,
    version: 'dev',
    ...exposedParts(remote),
    menu: remote.menu,
    entryUrl: `${assetPath(name)}${entryChunk}.js`,
    publishedAt: new Date().toISOString(),
  };
  return { live, config: remoteConfig('dev', name, remote) };
}

/** Serves the shell and the named remotes from memory, and passes everything else on to the portal. */
export async function startDevServer(address: { host: string; port: number }, names: string[], portalUrl: string) {
  const remotes = await Promise.all(names.map(hotRemote));
  const liveRemotes = remotes.map(({ live }) => live);
  // The shell is always a development build, because hot reload needs React's.
  const compiler = rspack([shellConfig('dev', apiLevel), ...remotes.map(({ config }) => config)]);

  const sendPage: DevServerMiddleware = async (
    { method, url, headers }: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ) => {
    if (method !== 'GET' || !headers.accept?.includes('text/html')) return next();
    // While the portal restarts, the proxy has the better error message.
    const page = await fetch(portalUrl + url, { headers: { cookie: headers.cookie ?? '' } }).catch(() => undefined);
    if (!page?.headers.get('content-type')?.startsWith('text/html')) return next();

    response.writeHead(page.status, { 'content-type': 'text/html' });
    response.end(devPage(await page.text(), liveRemotes));
  };

  const options: DevServer = {
    ...address,
    static: false,
    // The socket goes to whatever name and port the page was opened under.
    client: { logging: 'warn', webSocketURL: 'auto://0.0.0.0:0/ws' },
    proxy: [{ pathFilter: '/', target: portalUrl }],
    setupMiddlewares(middlewares) {
      const proxyAt = middlewares.findIndex(({ name }) => name === 'http-proxy-middleware');
      return middlewares.toSpliced(proxyAt, 0, sendPage);
    },
  };
  await new RspackDevServer(options, compiler).start();
}
