import path from 'node:path';
import { artifactLayout, assetPath, containerName, fileTimeoutMs } from '@brace/contract';
import { type Configuration, type Plugins, type RuleSetRule, rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { artifactsDir, packageDir } from '../workspace.ts';
import { federationEsmAliases } from './federation.ts';
import { leanAliases } from './lean-aliases.ts';
import { sortIntegrityHashes } from './sorted-integrity.ts';

/** `web` and `node` make up an artifact; `dev` is the browser build with hot reload. */
export type Flavour = 'web' | 'node' | 'dev';

const browsers = ['chrome >= 114', 'edge >= 114', 'firefox >= 125', 'safari >= 17'];

// A release's maps say which line a browser's error came from. No script points to them, and they hold no source text.
const sourceMaps = { web: 'hidden-nosources-source-map', node: false, dev: 'cheap-module-source-map' } as const;

export function typeScriptRule(hotReload = false): RuleSetRule {
  return {
    test: /\.tsx?$/,
    loader: 'builtin:swc-loader',
    options: {
      detectSyntax: 'auto',
      jsc: {
        target: 'es2022',
        transform: { react: { runtime: 'automatic', development: hotReload, refresh: hotReload } },
      },
    },
  };
}

function moduleRules(flavour: Flavour, name: string): RuleSetRule[] {
  return [
    typeScriptRule(flavour === 'dev'),
    {
      test: /\.css$/,
      type: 'css/auto',
      // Custom properties keep their names: they are how the shell's tokens reach every package.
      parser: { namedExports: false, dashedIdents: false },
      // Each package prefixes its own copy of a shared component, so two versions never restyle each other.
      generator: { localIdentName: `${name.replace(/^mf-/, '')}-[local]-[hash:4]`, exportsOnly: flavour === 'node' },
    },
    { test: /\.(woff2|svg|png|jpe?g|webp|avif)$/, type: 'asset/resource', generator: { emit: flavour !== 'node' } },
    {
      test: /[\\/]src[\\/]locales[\\/]\w+\.json$/,
      include: packageDir(name),
      type: 'json',
      loader: path.join(packageDir('tooling'), 'src/preset/words-loader.js'),
    },
  ];
}

/** A manifest takes only plain names, and a font is often called `Our Font[wght].woff2`. */
function plainStem(file: string): string {
  return path.parse(file).name.match(/\w+/g)?.join('-').slice(0, 60) ?? 'file';
}

function output(flavour: Flavour, name: string): Configuration['output'] {
  const common = {
    uniqueName: containerName(name),
    // In the browser a package's files lie beside its entry, on whichever origin that came from.
    publicPath: flavour === 'web' ? 'auto' : assetPath(name),
    assetModuleFilename: ({ filename = '' }) => `${plainStem(filename)}.[contenthash:10][ext]`,
  };
  if (flavour === 'node') {
    return { ...common, path: path.join(artifactsDir, name), filename: artifactLayout.nodeBundle, asyncChunks: false };
  }
  const stem = flavour === 'dev' ? '[name]' : '[name].[contenthash:10]';
  return {
    ...common,
    path: path.join(artifactsDir, name, artifactLayout.browserFiles),
    clean: flavour === 'web',
    filename: `${stem}.js`,
    chunkFilename: `${stem}.js`,
    cssFilename: `${stem}.css`,
    cssChunkFilename: `${stem}.css`,
    // A page that threw while it was prefetched throws again when it is opened, where it would give half its exports.
    strictModuleErrorHandling: true,
    crossOriginLoading: 'anonymous',
    chunkLoadTimeout: fileTimeoutMs,
  };
}

function flavourPlugin(flavour: Flavour) {
  if (flavour === 'dev') return new ReactRefreshRspackPlugin();
  if (flavour === 'node') return new rspack.optimize.LimitChunkCountPlugin({ maxChunks: 1 });
  return new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ['sha384'] });
}

export function baseConfig(flavour: Flavour, name: string, plugins: Plugins): Configuration {
  const isDev = flavour === 'dev';
  return {
    name: `${name}:${flavour}`,
    dependencies: flavour === 'web' ? [`${name}:node`] : [],
    context: packageDir(name),
    mode: isDev ? 'development' : 'production',
    target: flavour === 'node' ? 'node20.19' : `browserslist:${browsers.join(', ')}`,
    devtool: sourceMaps[flavour],
    lazyCompilation: false,
    output: output(flavour, name),
    // Prerendering makes no calls.
    resolve: {
      alias: {
        ...federationEsmAliases(),
        ...(flavour === 'web' && leanAliases()),
        ...(flavour === 'node' && { axios: false }),
      },
    },
    module: { rules: moduleRules(flavour, name) },
    // Hashed ids depend on the checkout's folder, and the same source must give the same artifact anywhere.
    optimization: isDev ? {} : { moduleIds: 'natural', chunkIds: 'natural', mangleExports: 'size' },
    plugins: [...plugins, flavourPlugin(flavour), flavour === 'web' && sortIntegrityHashes],
    performance: false,
    // Layers decide between style sheets, not their order. In development the warning would cover the page.
    ignoreWarnings: [/Conflicting order/],
    stats: 'errors-warnings',
  };
}
