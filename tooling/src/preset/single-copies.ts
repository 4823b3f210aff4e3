import type { Compilation, Dependency, RspackPluginInstance } from '@rspack/core';
import { runtimeModule } from './federation.ts';

/** A remote's own copy of these would have no root, no router and no words. */
const shellOnly = /^(react-dom|react-router|react-router-dom|react-i18next|i18next|@brace\/shared-ui\/host)(\/|$)/;

/** A forbidden import drags these in, and their own imports would only repeat that fault. */
const libraryFile = /node_modules|shared-ui[\\/]src[\\/]runtime/;

function faultOf({ request = '', type, ids }: Dependency): string | undefined {
  if (shellOnly.test(request))
    return `imports ${request}, of which the shell holds the one copy. Import from ${runtimeModule}`;

  const namesItsExports = type === 'esm import' || type === 'esm export import' || Boolean(ids?.length);
  if (request === runtimeModule && !namesItsExports)
    return `uses ${runtimeModule} as a whole. Import names from it, so that a release can check them`;
  return undefined;
}

function forbiddenImports(compilation: Compilation): string[] {
  return [...compilation.modules].flatMap((module) => {
    const file = module.nameForCondition();
    const faults = new Set(module.dependencies.flatMap((dependency) => faultOf(dependency) ?? []));
    return file ? [...faults].map((fault) => `${file} ${fault}.`) : [];
  });
}

/** Fails the build on an import that would break on the shell's single copies, or hide from the gate what it needs. */
export const refuseForbiddenImports: RspackPluginInstance = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('single-copies', (compilation) => {
      compilation.hooks.seal.tap('single-copies', () => {
        const faults = forbiddenImports(compilation);
        const own = faults.filter((fault) => !libraryFile.test(fault));
        for (const fault of own.length > 0 ? own : faults.slice(0, 1)) compilation.errors.push(new Error(fault));
      });
    });
  },
};
