import { type RspackPluginInstance, rspack } from '@rspack/core';

const hashTables = /(?<=\.sri\w*Hashes = \{)[^}]+/g;

/** Rspack lists the chunks' integrity hashes in an order that now and then differs, which would make another version. */
export const sortIntegrityHashes: RspackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('sorted-integrity', (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE;

      compilation.hooks.processAssets.tap({ name: 'sorted-integrity', stage }, () => {
        for (const { name, source } of compilation.getAssets().filter((asset) => asset.name.endsWith('.js'))) {
          const tables = [...String(source.source()).matchAll(hashTables)];
          if (tables.length === 0) continue;

          const sorted = new rspack.sources.ReplaceSource(source);
          for (const { 0: table, index } of tables) {
            const entries = table.split(',').map((entry) => entry.trim());
            sorted.replace(index, index + table.length - 1, entries.sort().join(','));
          }
          compilation.updateAsset(name, sorted);
        }
      });
    });
  },
};
