import type { Dependencies } from '../../platform/dependencies.ts';
import { readLive } from './live-pointer.ts';
import { loadRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

/** Gives the function that tells whether the live release has a page. */
export function watchLivePages(storage: Omit<ReleaseStorage, 'database'>): Dependencies['hasLivePage'] {
  // A release never changes, and its file holds every page, so it is read once.
  let last: { id: string; paths: string[] } | undefined;

  return async (database, page) => {
    const live = await readLive(database);
    if (!live) return false;
    if (live.id === last?.id) return last.paths.includes(page);

    const release = await loadRelease({ ...storage, database }, live.id);
    if (!release) return false;

    last = { id: live.id, paths: release.site.remotes.flatMap(({ routes }) => routes.map(({ path }) => path)) };
    return last.paths.includes(page);
  };
}
