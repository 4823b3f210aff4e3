import { Mutex } from 'async-mutex';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { readLive } from './live-pointer.ts';
import { loadRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

/** Gives the function that tells whether the live release has a page. */
export function watchLivePages(storage: Omit<ReleaseStorage, 'database'>): Dependencies['hasLivePage'] {
  // A release never changes, and its file holds every page, so it is read once.
  let last: { id: string; paths: string[] } | undefined;
  // Otherwise each call of a burst would read it, before the first has finished.
  const turns = new Mutex();

  async function pathsOf(database: Database, id: string): Promise<string[]> {
    if (id === last?.id) return last.paths;
    const release = await loadRelease({ ...storage, database }, id);
    if (!release) return [];

    last = { id, paths: release.site.remotes.flatMap(({ routes }) => routes.map(({ path }) => path)) };
    return last.paths;
  }

  return async (database, page) => {
    const live = await readLive(database);
    if (!live) return false;
    return (await turns.runExclusive(() => pathsOf(database, live.id))).includes(page);
  };
}
