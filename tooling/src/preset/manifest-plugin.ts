import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import {
  artifactLayout,
  containerName,
  entryChunk,
  manifest,
  type RemoteManifest,
  type ShellManifest,
} from '@brace/contract';
import type { Compilation, RspackPluginInstance } from '@rspack/core';
import { artifactsDir, packageDir } from '../workspace.ts';
import { takeSourceMaps } from './source-maps.ts';

type Description =
  | Pick<ShellManifest, 'kind' | 'apiLevel' | 'provides' | 'abilities'>
  | (Pick<RemoteManifest, 'kind' | 'apiLevel' | 'routes' | 'menu' | 'fillings' | 'needs' | 'tiers' | 'tierRole'> &
      Pick<RemoteManifest, 'content' | 'drafts' | 'contentFiles'>);

function integrityOf(file: string): string {
  return `sha384-${createHash('sha384').update(readFileSync(file)).digest('base64')}`;
}

/** For each exposed module that has no chunk of its own name, the one that it shares. */
type SharedChunks = Record<string, string>;

function filesByChunk(compilation: Compilation, name: string, shared: SharedChunks): Record<string, string[]> {
  const chunks = [...compilation.namedChunkGroups].flatMap(([chunk, group]) => {
    const sharers = Object.keys(shared).filter((exposed) => shared[exposed] === chunk);
    const names = sharers.length > 0 ? sharers : [chunk === containerName(name) ? entryChunk : chunk];
    return names.map((each) => [each, [...group.getFiles()].sort()]);
  });
  return Object.fromEntries(chunks.sort());
}

function writeManifest(compilation: Compilation, name: string, description: Description, shared: SharedChunks) {
  const folder = path.join(artifactsDir, name);
  const fileNames = compilation
    .getAssets()
    .map((asset) => asset.name)
    .sort();
  const chunks = filesByChunk(compilation, name, shared);
  const contents = {
    name,
    ...description,
    entry: chunks[entryChunk]?.find((file) => file.endsWith('.js')),
    chunks,
    files: Object.fromEntries(
      fileNames.map((file) => [file, integrityOf(path.join(folder, artifactLayout.browserFiles, file))]),
    ),
    reactVersion: createRequire(path.join(packageDir(name), 'package.json'))('react/package.json').version,
    nodeBundleHash: integrityOf(path.join(folder, artifactLayout.nodeBundle)),
  };
  const version = createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 16);
  writeFileSync(
    path.join(folder, artifactLayout.manifest),
    JSON.stringify(manifest.parse({ ...contents, version }), null, 2),
  );
}

/** Completes an artifact: writes what it is, which files it has, and a version named after all that. */
export function manifestPlugin(
  name: string,
  describe: (compilation: Compilation) => Description,
  shared: SharedChunks = {},
): RspackPluginInstance {
  return {
    apply(compiler) {
      let description: Description;
      compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
        // Later, modules are merged and their imports can no longer be read.
        compilation.hooks.seal.tap('manifest', () => {
          if (compilation.errors.length === 0) description = describe(compilation);
        });
      });
      compiler.hooks.emit.tap('manifest', (compilation) => {
        writeFileSync(
          path.join(artifactsDir, name, artifactLayout.sourceMaps),
          JSON.stringify(takeSourceMaps(compilation)),
        );
      });
      compiler.hooks.afterEmit.tap('manifest', (compilation) => {
        if (compilation.errors.length === 0) writeManifest(compilation, name, description, shared);
      });
    },
  };
}
