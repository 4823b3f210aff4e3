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

/** One segment for each stretch of code that comes from one line. */
function toLines(segments: SourceMapSegment[]): SourceMapSegment[] {
  const lines: SourceMapSegment[] = [];
  for (const [column, source, line] of segments) {
    const previous = lines.at(-1);
    if (previous && previous[1] === source && previous[2] === line) continue;
    lines.push(source === undefined || line === undefined ? [column] : [column, source, line, 0]);
  }
  return lines;
}

/** Keeps only files and lines. Generated code holds the checkout's folder, so its columns differ between machines. */
function withoutColumns({ sources, mappings }: SourceMap, packageFolder: string) {
  return {
    version: 3,
    sources: sources.map((source) => pathInCheckout(source, packageFolder)),
    mappings: encode(decode(mappings).map(toLines)),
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
