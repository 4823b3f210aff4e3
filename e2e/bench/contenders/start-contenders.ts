import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { downloadPage, pageDataIn } from '../../support/page-weight.ts';
import { rootDir } from '../../support/portal.ts';
import { startBaseline } from './baseline-server.ts';
import { buildMonolith } from './build-monolith.ts';

export const benchmarkedPages = { home: '/', services: '/services' };

/** The same markup, styles and font. The preloaded stylesheet goes too, since only a script would use it. */
function withoutScripts(html) {
  return html.replace(
    /<template\b.*?<\/template>|<script\b.*?<\/script>|<link rel="preload" as="(script|style)"[^>]*>/gs,
    '',
  );
}

/** An empty page that links the shell, which then finds the remote and renders it. */
function renderedInBrowser(html, shell) {
  const stylesheet = shell.chunks.entry.find((file) => file.endsWith('.css'));
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/_mf/shell/${stylesheet}"><script defer src="/_mf/shell/${shell.entry}"></script>
<div id="root"></div><script type="application/json" id="page-data">${JSON.stringify(pageDataIn(html))}</script>`;
}

async function startMonolith(portal, site) {
  const folder = await mkdtemp(join(tmpdir(), 'portal-monolith-'));
  const { files, pages } = await buildMonolith(site, folder).finally(() => rm(folder, { recursive: true }));
  return startBaseline(portal, [...pages, ...[...files].map(([file, content]) => [`/_mf/shell/${file}`, content])]);
}

/** The three that the portal is compared with, each on a port of its own. */
export async function startBaselines(portal) {
  const shell = JSON.parse(await readFile(join(rootDir, 'dist/packages/shell/manifest.json'), 'utf8'));
  const ours = new Map();
  for (const path of Object.values(benchmarkedPages)) ours.set(path, (await downloadPage(portal.url + path)).html);
  const rewritten = (rewrite) => [...ours].map(([path, html]) => [path, rewrite(html, shell)]);

  return {
    limit: await startBaseline(portal, rewritten(withoutScripts)),
    monolith: await startMonolith(portal, pageDataIn(ours.get('/'))),
    usual: await startBaseline(portal, rewritten(renderedInBrowser)),
  };
}
