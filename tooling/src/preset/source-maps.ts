import path from 'node:path';
import { decode, encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import type { Compilation } from '@rspack/core';
import { rootDir } from '../workspace.ts';

interface SourceMap {
  sources: string[];
  mappings: string;
}

/** Rspack's `webpack://mf_orders/./src/board.tsx` becomes `mf-orders/src/board.tsx`. Generated code gets no name. */
function pathInCheckout(source: string, packageFolder: string): string {
  const [, file] = /^webpack:\/\/[^/]*\/(\.\.?\/[^?]*)/.exec(source) ?? [];
  return file ? path.relative(rootDir, path.resolve(packageFolder, file)).replaceAll(path.sep, '/') : '';
}

/** Keeps only files and lines. Generated code holds the checkout's folder, so its columns differ between machines. */
function withoutColumns({ sources, mappings }: SourceMap, packageFolder: string) {
  const toLine = ([column, source = 0, line = 0]: SourceMapSegment): SourceMapSegment => [column, source, line, 0];
  return {
    version: 3,
    sources: sources.map((source) => pathInCheckout(source, packageFolder)),
    mappings: encode(
      decode(mappings).map((segments) => segments.map((each) => (each.length > 1 ? toLine(each) : each))),
    ),
  };
}

/** Removes the maps from the browser files, and gives those of the scripts by the script's name. */
export function takeSourceMaps(compilation: Compilation): Record<string, object> {
  const maps = new Map<string, object>();

  for (const asset of compilation.getAssets().filter(({ name }) => name.endsWith('.map'))) {
    const script = path.basename(asset.name, '.map');
    if (script.endsWith('.js'))
      maps.set(script, withoutColumns(JSON.parse(String(asset.source.source())), compilation.compiler.context));
    compilation.deleteAsset(asset.name);
  }
  return Object.fromEntries([...maps].sort(([one], [other]) => (one < other ? -1 : 1)));
}
