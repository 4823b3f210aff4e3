import path from 'node:path';
import { type Configuration, rspack } from '@rspack/core';
import { distDir, packageDir, portalProgram } from '../workspace.ts';
import { typeScriptRule } from './base-config.ts';

export function serverConfig(): Configuration {
  return {
    name: 'server',
    context: packageDir('server'),
    mode: 'production',
    target: 'node20.19',
    entry: {
      [path.basename(portalProgram, '.js')]: './src/main.ts',
      // The founders' calendars are read in a child process.
      'calendar-reader': './src/features/meetings/busy/reader/program.ts',
    },
    output: { path: distDir, filename: '[name].js', module: true, asyncChunks: false },
    // These cannot be bundled. The root package lists all but the last, which pg works without.
    externals: {
      libsql: 'libsql',
      '@node-rs/argon2': '@node-rs/argon2',
      'playwright-core': 'import playwright-core',
      sharp: 'import sharp',
      'pg-native': 'node-commonjs pg-native',
    },
    module: {
      // As in Node, the default import of a CommonJS library is then its whole `exports`.
      rules: [{ ...typeScriptRule(), type: 'javascript/esm' }],
      // The program finds the built packages beside itself, wherever it is installed.
      parser: { javascript: { importMeta: false, url: false } },
    },
    optimization: {
      // V8 keeps the program's text, at two bytes a character if a single one is not Latin. So all others are escaped.
      // Names and lines stay, so that stack traces are readable.
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({
          include: 'portal.js',
          minimizerOptions: { minify: false, compress: false, mangle: false, format: { asciiOnly: true } },
        }),
      ],
    },
    plugins: [
      new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true }),
      // Typst runs in a child process, from files of its own. The demo reads its samples as files too.
      new rspack.CopyRspackPlugin({
        patterns: ['typst', 'samples'].map((folder) => ({ from: `src/**/${folder}/*`, to: `${folder}/[name][ext]` })),
      }),
    ],
    devtool: false,
    // `debug` tries for this optional package and does without it.
    ignoreWarnings: [/supports-color/],
    stats: 'errors-warnings',
  };
}
