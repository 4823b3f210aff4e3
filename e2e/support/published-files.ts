// A first start spends seconds on compressing the build and rendering its pages, so the portals of one run pass the
// results on. A start checks the files' hashes, and renders anew unless it finds the release of its own settings.
import { createHash } from 'node:crypto';
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { copyFolder } from './copy-folder.ts';

/** Made by `global-setup.ts`. The benchmark has none, and shares nothing. */
const sharedDir = () => process.env.PUBLISHED_FILES;

const filesIn = (folder) => readdir(folder).catch(() => []);

async function copyPackages(from, to) {
  for (const stored of ['files/assets', 'files/artifacts']) {
    copyFolder(join(from, stored), join(to, stored));
  }
}

export const sharePackages = (dataDir) => copyPackages(dataDir, sharedDir());

export async function bringPackages(dataDir, from = sharedDir()) {
  if (from) await copyPackages(from, dataDir);
}

/** Runs `start` with the pages that the last start with such `settings` rendered, and keeps any that it renders. */
export async function withRenderedPages(dataDir, settings, start) {
  if (!sharedDir()) return start();
  const kept = join(sharedDir(), createHash('sha256').update(JSON.stringify(settings)).digest('hex'));
  const own = join(dataDir, 'files/releases');

  for (const name of await filesIn(kept)) await cp(join(kept, name), join(own, name), { force: false });
  const earlier = await filesIn(own);

  const program = await start();

  const rendered = (await filesIn(own)).find((name) => name.endsWith('.json') && !earlier.includes(name));
  if (rendered) {
    await rm(kept, { recursive: true, force: true });
    await cp(join(own, rendered), join(kept, rendered));
  }
  return program;
}
