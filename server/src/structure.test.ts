import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { describe, expect, it } from 'vitest';

/** From the top. The empty name stands for the files in `src` itself. */
const wings = ['', 'operations', 'overviews', 'features', 'site', 'identity', 'platform'];
const root = new URL('./', import.meta.url);

/** Types included, and tests left out. */
const imports = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|(^|\/)testing\//.test(file))
  .flatMap((from) => {
    const paths = readFileSync(new URL(from, root), 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']*\.ts)'/g);
    return [...paths].map(([, path]) => ({ from, to: join(dirname(from), path) }));
  });

/** An import joins the two folders in which its ends part. A folder's own files count as one more of its parts. */
function partingFolders({ from, to }) {
  const [source, target] = [from, to].map((file) => dirname(file).split('/'));
  const depth = source.findIndex((name, index) => name !== target[index]) + 1 || source.length + 1;
  return [source, target].map((folders) => folders.slice(0, depth).join('/'));
}

function reachableFrom(start, links) {
  const reached = new Set(links.get(start));
  for (const folder of reached) for (const next of links.get(folder) ?? []) reached.add(next);
  return reached;
}

describe("the server's folders", () => {
  it('are the six wings and the tests', () => {
    const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());

    expect(folders.map(({ name }) => name).sort()).toEqual([...wings.slice(1), 'testing'].sort());
  });

  it('import only downwards', () => {
    const level = (file) => wings.indexOf(file.includes('/') ? file.split('/')[0] : '');

    expect(imports.length).toBeGreaterThan(1000);
    expect(imports.filter(({ from, to }) => level(to) < level(from))).toEqual([]);
  });

  it('reach a feature only through its index.ts, at any depth', () => {
    const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];
    const entering = imports.filter(({ from, to }) => featureOf(to) && featureOf(to) !== featureOf(from));

    expect(entering.filter(({ to }) => to !== `features/${featureOf(to)}/index.ts`)).toEqual([]);
  });

  it('never import each other, not even in a longer circle', () => {
    const links = new Map();
    for (const [source, target] of imports.map(partingFolders)) {
      if (source !== target) links.set(source, [...(links.get(source) ?? []), target]);
    }

    expect([...links.keys()].filter((folder) => reachableFrom(folder, links).has(folder))).toEqual([]);
  });
});
