import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { containerName, entryChunk, languageCodes, wordsChunk } from '@brace/contract';
import { baseConfig } from '@brace/tooling/base-config';
import { rspack } from '@rspack/core';
import { rootDir } from '../../support/portal.ts';

const chunkOf = (remote, exposed) => `${remote}-${exposed}`;

/** The source of what replaces the federation runtime: each page and each language is one more `import()`. */
async function runtimeStandIn(remotes) {
  const lines = [];
  for (const { name, routes, fillings = [] } of remotes) {
    const source = (file) => join(rootDir, name, 'src', file);
    const { remote: declared } = await import(pathToFileURL(source('remote.ts')));
    const add = (exposed, file, then = '') =>
      lines.push(`'${containerName(name)}/${exposed}': () =>
        import(/* webpackChunkName: "${chunkOf(name, exposed)}" */ ${JSON.stringify(source(file))})${then},`);

    for (const [index, { page }] of routes.entries()) add(page, declared.routes[index].page);
    for (const [index, { component }] of fillings.entries()) add(component, declared.fillings[index].component);
    for (const code of languageCodes) add(wordsChunk(code), `locales/${code}.json`, '.then((words) => words.default)');
  }
  return `const modules = {\n${lines.join('\n')}\n};
    export const loadRemote = (name) => modules[name]();
    export function registerPlugins() {}
    export function registerRemotes() {}`;
}

/** The product's own settings for the shell, less the federation plugin. */
function configFor(flavour, folder) {
  const config = baseConfig(flavour, 'shell', []);
  config.entry = { [entryChunk]: flavour === 'web' ? './src/main.ts' : './src/prerender/main.ts' };
  config.dependencies = [];
  config.output.path = join(folder, flavour);
  config.resolve.alias['@module-federation/enhanced/runtime$'] = join(folder, 'runtime.js');
  config.module.rules.find(({ type }) => type === 'json').include = /[\\/](shell|mf-[\w-]+)[\\/]src[\\/]/;
  return config;
}

/** Describes the one build as the shell's prerenderer expects the packages, so that it writes the same tags. */
function renderJob(site, files, chunkGroups) {
  const integrityOf = (content) => `sha384-${createHash('sha384').update(content).digest('base64')}`;
  const hashes = Object.fromEntries([...files].map(([file, content]) => [file, integrityOf(content)]));
  const styles = {};

  function describe(name, prefix) {
    const own = [...chunkGroups].filter(([chunk]) => chunk.startsWith(prefix));
    const chunks = Object.fromEntries(own.map(([chunk, group]) => [chunk.slice(prefix.length), group.getFiles()]));
    for (const [file, content] of files) if (file.endsWith('.css')) styles[`/_mf/${name}/${file}`] = String(content);
    return { name, files: hashes, chunks };
  }

  const remotes = site.remotes.map(({ name }) => describe(name, chunkOf(name, '')));
  return { site, shell: describe('shell', ''), remotes, styles };
}

/** The same source as one prerendered build, split by page as any monolith would be. Gives its files and pages. */
export async function buildMonolith(site, folder) {
  writeFileSync(join(folder, 'runtime.js'), await runtimeStandIn(site.remotes));
  const compiler = rspack(['web', 'node'].map((flavour) => configFor(flavour, folder)));
  const result = await promisify(compiler.run.bind(compiler))();
  if (result.hasErrors()) throw new Error(result.toString('errors-only'));

  const files = new Map(
    readdirSync(join(folder, 'web')).map((file) => [file, readFileSync(join(folder, 'web', file))]),
  );
  const renderer = fork(join(folder, 'node/node.cjs'), { execArgv: [], env: { TZ: 'UTC' } });
  renderer.send(renderJob(site, files, result.stats[0].compilation.namedChunkGroups));
  const [{ pages, failure }] = await once(renderer, 'message');
  renderer.kill();
  await promisify(compiler.close.bind(compiler))();
  if (failure) throw new Error(failure);

  const inOneFolder = (html) => html.replace(/(href="|src="|url\()\/_mf\/mf-[\w-]+\//g, '$1/_mf/shell/');
  // Its fillings are so small that it is faster with them in the first wave, and a baseline has to be at its best.
  const withEarlyFillings = (html) => html.replace(/<template id="filling-preloads">(.*?)<\/template>/s, '$1');
  const english = pages.filter(({ language }) => language === 'en');
  return { files, pages: new Map(english.map(({ path, html }) => [path, withEarlyFillings(inOneFolder(html))])) };
}
