import type { Database } from '../../platform/database/open-database.ts';
import type { Encoding } from '../../platform/files/compression.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import type { Clock } from '../../platform/time/clock.ts';

/** Files hold what is immutable. The database holds the history, and the one pointer that moves. */
export interface ReleaseStorage {
  database: Database;
  files: FileStore;
  clock: Clock;
}

export const fileKeys = {
  browserFolder: (packageName: string) => `assets/${packageName}/`,
  /** Names are hashed, so all versions of a package share one folder and old tabs still find theirs. */
  browserFile: (packageName: string, file: string, encoding?: Encoding) =>
    `assets/${packageName}/${encoding ?? 'identity'}/${file}`,
  artifactFile: (packageName: string, version: string, file: string) => `artifacts/${packageName}/${version}/${file}`,
  release: (id: string) => `releases/${id}.json`,
};

/** A file that was cut short counts as missing, so that it is made again. */
export async function readJson<Content>(files: FileStore, key: string): Promise<Content | undefined> {
  const content = await files.read(key);
  try {
    return content && JSON.parse(content.toString());
  } catch {
    return undefined;
  }
}
