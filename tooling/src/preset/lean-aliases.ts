import { createRequire } from 'node:module';
import path from 'node:path';
import { packageDir } from '../workspace.ts';
import { federationStandIns } from './federation.ts';

/** Keeps library code that no visitor needs out of the browser's build. */
export function leanAliases(): Record<string, string> {
  const routerDom = createRequire(path.join(packageDir('shell'), 'package.json')).resolve('react-router-dom');
  const router = path.join(createRequire(routerDom).resolve('react-router/package.json'), '../dist/production');

  return {
    ...federationStandIns(),
    // The router ships a build without its advice to developers, but none of its exports leads there.
    'react-router$': path.join(router, 'index.mjs'),
    'react-router/dom$': path.join(router, 'dom-export.mjs'),
    // It stands in for a hook that React has had since version 18.
    'use-sync-external-store/shim$': 'react',
  };
}
