import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store.ts';
import { ignoreMissing, walkFolder } from './walk-folder.ts';

const unfinishedSuffix = '.partial';
// More than a small transaction adds to a database on the same disk.
const probeSize = 64 * 1024;

export function diskFileStore(dataDir: string): FileStore {
  const root = join(dataDir, 'files');
  const pathOf = (key: string) => join(root, key);
  const sizeOf = async (key: string) => (await stat(pathOf(key)).catch(ignoreMissing))?.size;

  return {
    read: (key) => readFile(pathOf(key)).catch(ignoreMissing),

    async stream(key) {
      const file = await open(pathOf(key)).catch(ignoreMissing);
      return file?.createReadStream();
    },

    sizeOf,

    hasAll: async (_prefix, keys) => !(await Promise.all(keys.map(sizeOf))).includes(undefined),

    async write(key, content) {
      const unfinished = `${pathOf(key)}.${randomUUID()}${unfinishedSuffix}`;
      const folder = dirname(unfinished);
      const firstNewFolder = await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(unfinished, content, { flush: true });
        await rename(unfinished, pathOf(key));
      } catch (error) {
        await rm(unfinished, { force: true });
        throw error;
      }
      await syncFolders(folder, firstNewFolder ? dirname(firstNewFolder) : folder);
    },

    remove: (key) => rm(pathOf(key), { force: true }),

    async *list(prefix) {
      for await (const file of walkFolder(root, prefix)) {
        if (!file.key.endsWith(unfinishedSuffix)) yield file;
      }
    },

    async check() {
      const probe = pathOf(`probe.${randomUUID()}${unfinishedSuffix}`);
      await mkdir(root, { recursive: true, mode: 0o700 });
      await writeFile(probe, Buffer.alloc(probeSize)).finally(() => rm(probe, { force: true }));
    },
  };
}

/** A new name outlasts a power cut only once the folder that holds it is synced. */
async function syncFolders(innermost: string, outermost: string): Promise<void> {
  // Windows cannot sync a folder.
  if (process.platform === 'win32') return;

  for (let path = innermost; ; path = dirname(path)) {
    const folder = await open(path);
    await folder.sync().finally(() => folder.close());
    if (path === outermost || path === dirname(path)) return;
  }
}
