import { entryChunk, shellAbilities } from '@brace/contract';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import type { Configuration } from '@rspack/core';
import { baseConfig, type Flavour } from './base-config.ts';
import { federationOptions } from './federation.ts';
import { manifestPlugin } from './manifest-plugin.ts';
import { providedExports } from './shared-exports.ts';

const entries = {
  web: './src/main.ts',
  node: './src/prerender/main.ts',
  // The shell provides only what it imports, and built remotes and libraries need the production JSX runtime.
  dev: ['react/jsx-runtime', './src/main.ts'],
};

export function shellConfig(flavour: Flavour, apiLevel: number): Configuration {
  const federation = new ModuleFederationPlugin({
    ...federationOptions(flavour, 'shell'),
    name: 'shell',
  });
  const manifest = manifestPlugin('shell', (compilation) => ({
    kind: 'shell',
    apiLevel,
    provides: providedExports(compilation),
    abilities: [...shellAbilities],
  }));

  return {
    ...baseConfig(flavour, 'shell', [federation, flavour === 'web' && manifest]),
    entry: { [entryChunk]: entries[flavour] },
  };
}
