import type { Language } from '../site/languages.ts';

/** An artifact is a folder of these. */
export const artifactLayout = {
  manifest: 'manifest.json',
  nodeBundle: 'node.cjs',
  browserFiles: 'web',
  contentFiles: 'content',
  /** Each script's map, by the script's name. It is no browser file, and no part of the version. */
  sourceMaps: 'source-maps.json',
} as const;

export const entryChunk = 'entry';

/** The part of the shell that shows fillings. Only a page with a filled slot loads it. */
export const fillingsChunk = 'fillings';

export function wordsChunk(language: Language): string {
  return `words-${language}`;
}

/** The components' words that only a form or a failed call shows. */
export const formWords = ['ui.problems', 'ui.errors', 'ui.upload', 'ui.botCheck', 'ui.earlierSend'];

/** The same for every version of a package, so that a tab opened before a release still finds its files. */
export function assetPath(packageName: string, assetUrl = ''): string {
  return `${assetUrl.replaceAll('{package}', packageName)}/_mf/${packageName}/`;
}

/** The global under which a remote's entry announces itself. */
export function containerName(packageName: string): string {
  return packageName.replaceAll('-', '_');
}

/** How long the browser waits for one file, so that a silent remote gives way to a fallback within eight seconds. */
export const fileTimeoutMs = 6500;
