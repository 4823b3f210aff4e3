import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredFile } from './file-store.ts';

interface FoundFile extends StoredFile {
  modifiedAt: Date;
}

export function ignoreMissing(error: unknown): undefined {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
  throw error;
}

/**
 * The files under `root` whose paths start with `prefix`, and match `pattern` if there is one.
 * One that is removed meanwhile is left out.
 */
export function walkFolder(root: string, prefix = '', pattern?: RegExp): AsyncIterable<FoundFile> {
  async function* walk(folder: string): AsyncIterable<FoundFile> {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(ignoreMissing);

    for (const entry of entries ?? []) {
      const key = folder + entry.name;
      if (!key.startsWith(prefix)) continue;

      if (entry.isDirectory()) {
        yield* walk(`${key}/`);
      } else if (!pattern || pattern.test(key)) {
        const file = await stat(join(root, key)).catch(ignoreMissing);
        if (file) yield { key, size: file.size, modifiedAt: file.mtime };
      }
    }
  }

  return walk(prefix.slice(0, prefix.lastIndexOf('/') + 1));
}
