import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const subpathImport = /(?<=['"]@brace\/shared-ui\/)[\w-]+(?=['"])/g;

/**
 * Read from the source, since the words are loaded before the bundler has seen the pages. Tests do not count, as they
 * do not for `tsc`.
 * @param {string} sourceDir
 */
function importedSubpaths(sourceDir) {
  const subpaths = readdirSync(sourceDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /(?<!\.test)\.tsx?$/.test(entry.name))
    .flatMap((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8').match(subpathImport) ?? []);
  return [...new Set(subpaths)].sort();
}

/**
 * Adds the shared components' words to a package's own, under `ui`: those of the root, and of each subpath that the
 * package imports. Components are bundled into each package, so their words travel with them, and changing one never
 * waits for a shell release.
 * @this {import('@rspack/core').LoaderContext}
 * @param {string} source
 */
export default function addComponentWords(source) {
  const sourceDir = path.join(this.resourcePath, '../..');
  const componentsDir = path.join(sourceDir, '../../shared-ui/src');
  const files = ['.', ...importedSubpaths(sourceDir)]
    .map((subpath) => path.join(componentsDir, subpath, 'locales'))
    .filter((folder) => existsSync(folder))
    .map((folder) => path.join(folder, path.basename(this.resourcePath)));

  // Under hot reload, any edit may be a subpath's first import.
  this.addContextDependency(sourceDir);
  for (const file of files) this.addDependency(file);

  const ui = Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(file, 'utf8'))));
  return JSON.stringify({ ...JSON.parse(source), ui });
}
