import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Flavour } from './base-config.ts';

export const runtimeModule = '@brace/shared-ui/runtime';

/** What exists once in the page. The shell provides it, and remotes carry no copy. */
export const sharedModules = ['react', 'react/jsx-runtime', runtimeModule];

function shared(flavour: Flavour, role: 'shell' | 'remote') {
  const names = flavour === 'dev' ? [...sharedModules, 'react/jsx-dev-runtime'] : sharedModules;
  // Publishing compares the exports that are needed with those provided, which says more than a version range.
  const single = { singleton: true, requiredVersion: false } as const;
  const options =
    role === 'shell' ? { ...single, eager: true, version: '1.0.0' } : { ...single, import: false as const };
  return Object.fromEntries(names.map((name) => [name, options]));
}

export function federationOptions(flavour: Flavour, role: 'shell' | 'remote') {
  const inBrowser = flavour !== 'node';
  return {
    // Each page carries the release's remote list, so nothing asks for a federation manifest.
    manifest: false,
    dts: false,
    // The default strategy would fetch every remote at start, to compare versions.
    shareStrategy: 'loaded-first',
    shared: shared(flavour, role),
    runtimePlugins: flavour === 'web' ? [fileURLToPath(new URL('./retry-plugin.ts', import.meta.url))] : [],
    experiments: {
      provideExternalRuntime: inBrowser && role === 'shell',
      externalRuntime: inBrowser && role === 'remote',
      optimization: {
        disableSnapshot: true,
        disableRemote: inBrowser && role === 'remote',
        target: inBrowser ? 'web' : 'node',
      },
    },
  } as const;
}

const fromEnhanced = createRequire(createRequire(import.meta.url).resolve('@module-federation/enhanced'));
const fromTools = createRequire(fromEnhanced.resolve('@module-federation/runtime-tools'));
const runtime = fromTools.resolve('@module-federation/runtime');
const bundlerRuntime = fromTools.resolve('@module-federation/webpack-bundler-runtime');

/** Rspack picks the federation runtime's CommonJS files, which cannot be tree-shaken. */
export function federationEsmAliases(): Record<string, string> {
  const commonJsFiles = [
    runtime,
    bundlerRuntime,
    fromEnhanced.resolve('@module-federation/inject-external-runtime-core-plugin'),
  ];
  const toEsm = (file: string) => file.replace(/\.cjs$/, '.js');
  return {
    ...Object.fromEntries(commonJsFiles.map((file) => [file, toEsm(file)])),
    '@module-federation/runtime$': toEsm(runtime),
    '@module-federation/enhanced/runtime$': toEsm(runtime),
  };
}

/** The runtime has no option that leaves these out. */
export function federationStandIns(): Record<string, string> {
  const core = createRequire(runtime).resolve('@module-federation/runtime-core');
  const unusedFiles = [
    path.join(core, '../plugins/snapshot/SnapshotHandler.js'),
    path.join(core, '../utils/preload.js'),
    path.join(bundlerRuntime, '../getSharedFallbackGetter.js'),
    path.join(bundlerRuntime, '../init.js'),
  ];
  const standIns = fileURLToPath(new URL('./federation-stand-ins.ts', import.meta.url));
  return Object.fromEntries(unusedFiles.map((file) => [file, standIns]));
}
