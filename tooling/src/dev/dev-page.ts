import {
  assetPath,
  colourStyle,
  entryChunk,
  type LiveRemote,
  type PageData,
  pageDataId,
  rootId,
} from '@brace/contract';

// Each remote brings its own React Refresh, which finds the shell's renderer only if a hook recorded it earlier.
const rendererHook = `window.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(),
  supportsFiber: true,
  inject(renderer) { return this.renderers.set(this.renderers.size + 1, renderer).size; },
  onScheduleFiberRoot() {},
  onCommitFiberRoot() {},
  onCommitFiberUnmount() {},
};`;

/** Turns the portal's own page into one that is rendered in the browser, with these remotes in place of the built ones. */
export function devPage(portalHtml: string, hotRemotes: LiveRemote[]): string {
  const [, json = ''] = new RegExp(`id="${pageDataId}">(.*?)</script>`).exec(portalHtml) ?? [];
  const data: PageData = JSON.parse(json);
  const builtRemotes = data.remotes.filter(({ name }) => !hotRemotes.some((hot) => hot.name === name));
  const devData = JSON.stringify({ ...data, remotes: [...builtRemotes, ...hotRemotes] }).replaceAll('<', '\\u003c');

  return `<!doctype html>
<html lang="${data.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${assetPath('shell')}${entryChunk}.css">
${colourStyle(data.settings.colours)}
<script>${rendererHook}</script>
<script defer src="${assetPath('shell')}${entryChunk}.js"></script>
<div id="${rootId}"></div>
<script type="application/json" id="${pageDataId}">${devData}</script>
</html>`;
}

/** It looks again by itself, since it has none of the scripts that reload the other pages. */
export function mistakesPage(mistakes: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="2">
<title>The content has mistakes</title>
<pre style="white-space:pre-wrap">${mistakes.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`;
}
