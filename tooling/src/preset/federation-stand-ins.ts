// Compiled in place of the federation runtime's parts for manifests, preloading and tree-shaken shared modules.
// The site uses none of them: its HTML names and preloads each page's files, and the shell provides whole modules.

function unavailable(): never {
  throw new Error('This part of the federation runtime is left out of the build.');
}

export const defaultPreloadArgs = unavailable;
export const formatPreloadArgs = unavailable;
export const normalizePreloadExposes = unavailable;
export const preloadAssets = unavailable;
export const getGlobalRemoteInfo = unavailable;
export const getSharedFallbackGetter = unavailable;

/** Every instance makes one, and offers it each plugin. */
export class SnapshotHandler {
  hooks = { applyPlugin: () => undefined };
}

interface Federation {
  runtime: { init(options: unknown): unknown };
  initOptions: unknown;
}

export function init({ webpackRequire: { federation } }: { webpackRequire: { federation: Federation } }): unknown {
  return federation.runtime.init(federation.initOptions);
}
