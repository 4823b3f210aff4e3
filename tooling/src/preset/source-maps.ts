import path from 'node:path';
import type { Compilation } from '@rspack/core';
import { rootDir } from '../workspace.ts';

/** Rspack's `webpack://mf_orders/./src/board.tsx` becomes `mf-orders/src/board.tsx`. Generated code gets no name. */
function pathInCheckout(source: string, packageFolder: string): string {
  const [, file] = /^webpack:\/\/[^/]*\/(\.\.?\/[^?]*)/.exec(source) ?? [];
  return file ? path.relative(rootDir, path.resolve(packageFolder, file)).replaceAll(path.sep, '/') : '';
}

/** Removes the maps from the browser files, and gives those of the scripts by the script's name. */
export function takeSourceMaps(compilation: Compilation): Record<string, object> {
  const maps: Record<string, object> = {};

  for (const asset of compilation.getAssets().filter(({ name }) => name.endsWith('.map'))) {
    const script = path.basename(asset.name, '.map');
    if (script.endsWith('.js')) {
      const { version, sources, mappings } = JSON.parse(String(asset.source.source()));
      const files = sources.map((source: string) => pathInCheckout(source, compilation.compiler.context));
      maps[script] = { version, sources: files, mappings };
    }
    compilation.deleteAsset(asset.name);
  }
  return maps;
}
