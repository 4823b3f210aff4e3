import path from 'node:path';
import {
  artifactLayout,
  containerName,
  contentApiLevel,
  entryChunk,
  languageCodes,
  type RemoteDeclaration,
  tiers,
  wordsChunk,
} from '@brace/contract';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { Configuration } from '@rspack/core';
import { baseConfig, type Flavour } from './base-config.ts';
import { type CompileContent, type CompiledContent, contentPlugin, type Edition } from './content-plugin.ts';
import { federationOptions } from './federation.ts';
import { manifestPlugin } from './manifest-plugin.ts';
import { importsOf, neededExports } from './shared-exports.ts';
import { refuseForbiddenImports } from './single-copies.ts';

/** `./home/home-page.tsx` is exposed as `home-page`. */
function exposedName(file: string): string {
  return path.parse(file).name;
}

/** The routes and fillings, with each file's exposed name in its place. */
export function exposedParts({ routes, fillings }: Pick<RemoteDeclaration, 'routes' | 'fillings'>) {
  return {
    routes: routes.map((route) => ({ ...route, page: exposedName(route.page) })),
    fillings: fillings?.map((filling) => ({ ...filling, component: exposedName(filling.component) })),
  };
}

/** What a remote's content adds to its manifest. Drafts alone ask nothing of the server or the shell. */
function contentParts({ apiLevel }: RemoteDeclaration, { published, drafts, files }: CompiledContent) {
  const exposed = (edition: Edition) => ({ ...edition, routes: exposedParts(edition).routes });
  const sizes = [...files].map(([file, { size }]) => [file, size]);
  return {
    ...(published && { ...exposed(published), apiLevel: Math.max(apiLevel, contentApiLevel) }),
    drafts: drafts && exposed(drafts),
    contentFiles: Object.fromEntries(sizes.sort()),
  };
}

/**
 * Each file adds its integrity hash to the entry, so many small ones would take that past its budget.
 * A prerendered page keeps its own style sheet all the same, since its HTML holds it.
 */
function sharesFiles({ routes, fillings = [] }: RemoteDeclaration): boolean {
  return routes.length + fillings.length > 10 && routes.every(({ prerender }) => !prerender);
}

/** The fillings of one page, such as those of `order.waiting` and `order.panels`, are fetched together anyway. */
function sharedChunks(declaration: RemoteDeclaration): Record<string, string> {
  const { fillings = [] } = declaration;
  if (!sharesFiles(declaration)) return {};

  const pageOf = (slot: string) => slot.split('.').slice(0, -1).join('-');
  return Object.fromEntries(
    fillings.map(({ slot, component }) => [exposedName(component), `${pageOf(slot)}-fillings`]),
  );
}

/** Each exposed module gets a named chunk, so that the manifest can list exactly its files. */
function exposes({ routes, fillings = [], contentPages = [] }: RemoteDeclaration, shared: Record<string, string>) {
  const files = new Map(languageCodes.map((language) => [wordsChunk(language), `./locales/${language}.json`]));
  for (const file of [
    ...routes.map(({ page }) => page),
    ...contentPages,
    ...fillings.map(({ component }) => component),
  ]) {
    const name = exposedName(file);
    const rival = files.get(name) ?? file;
    if (rival !== file) throw new Error(`${rival} and ${file} need different file names.`);
    files.set(name, file);
  }
  return Object.fromEntries(
    [...files].map(([name, file]) => [`./${name}`, { name: shared[name] ?? name, import: `./src/${file}` }]),
  );
}

const styles = { name: 'styles', test: /\.css$/, chunks: 'all', enforce: true } as const;

export function remoteConfig(
  flavour: Flavour,
  name: string,
  declaration: RemoteDeclaration,
  compileContent?: CompileContent,
): Configuration {
  const entryFiles = {
    node: artifactLayout.nodeBundle,
    web: `${entryChunk}.[contenthash:10].js`,
    dev: `${entryChunk}.js`,
  };
  const shared = sharedChunks(declaration);
  const federation = new ModuleFederationPlugin({
    ...federationOptions(flavour, 'remote'),
    name: containerName(name),
    filename: entryFiles[flavour],
    library: flavour === 'node' ? { type: 'commonjs-module' } : undefined,
    exposes: exposes(declaration, shared),
  });
  const content = compileContent && contentPlugin(name, compileContent);
  const manifest = manifestPlugin(
    name,
    (compilation) => {
      const compiled = content?.compiled();
      return {
        kind: 'remote',
        ...declaration,
        ...exposedParts(declaration),
        ...(compiled && contentParts(declaration, compiled)),
        needs: neededExports(compilation),
        tiers: importsOf(compilation, '@brace/shared-ui/orders').length > 0 ? tiers : [],
      };
    },
    shared,
  );

  const base = baseConfig(flavour, name, [
    federation,
    refuseForbiddenImports,
    content?.plugin,
    flavour === 'web' && manifest,
  ]);
  const splitChunks = flavour === 'web' && sharesFiles(declaration) ? { cacheGroups: { styles } } : undefined;
  return { ...base, entry: {}, optimization: { ...base.optimization, splitChunks } };
}
