import type { Compilation } from '@rspack/core';
import { sharedModules } from './federation.ts';

function sortedLists(namesByModule: (request: string) => Iterable<string>): Record<string, string[]> {
  return Object.fromEntries(sharedModules.map((request) => [request, [...new Set(namesByModule(request))].sort()]));
}

export function importsOf(compilation: Compilation, request: string) {
  return [...compilation.modules].flatMap((module) => module.dependencies.filter((each) => each.request === request));
}

/** After `import React from 'react'`, a use of `React.useId` has the ids `default` and `useId`. */
function exportNamedBy(ids: string[] = []): string[] {
  return ids.filter((id) => id !== 'default').slice(0, 1);
}

/** The exports of shared modules that a remote's code names. */
export function neededExports(compilation: Compilation): Record<string, string[]> {
  return sortedLists((request) => importsOf(compilation, request).flatMap(({ ids }) => exportNamedBy(ids)));
}

/** The exports that the shell's copies of the shared modules have. */
export function providedExports(compilation: Compilation): Record<string, string[]> {
  return sortedLists((request) => {
    // Not by the module's own `rawRequest`: with an alias that leads there too, it holds whichever was resolved first.
    const module = importsOf(compilation, request)
      .map((dependency) => compilation.moduleGraph.getModule(dependency))
      .find((each) => each && 'resource' in each);
    const names = module && compilation.moduleGraph.getProvidedExports(module);
    if (!Array.isArray(names)) throw new Error(`Cannot tell what ${request} exports.`);
    return names;
  });
}
