import type { Route } from '@brace/contract';
import { Mutex } from 'async-mutex';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { loadManifests } from './artifact-store.ts';
import { type Live, readLive } from './live-pointer.ts';
import { loadRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

/** Gives the function that tells whether the live release has a page. */
export function watchLivePages(storage: Omit<ReleaseStorage, 'database'>): Dependencies['hasLivePage'] {
  // A release never changes, so its routes are read once.
  let last: { id: string; paths: string[] } | undefined;
  // Otherwise each call of a burst would read them, before the first has finished.
  const turns = new Mutex();

  /** The release's own file holds every page, so it is read only if a manifest is lost. */
  async function remotesOf(database: Database, { id, packages }: Live): Promise<{ routes: Route[] }[] | undefined> {
    const manifests = await loadManifests(storage.files, packages);
    if (manifests.length === Object.keys(packages).length) return manifests.filter((each) => each.kind === 'remote');
    return (await loadRelease({ ...storage, database }, id))?.site.remotes;
  }

  async function pathsOf(database: Database, live: Live): Promise<string[]> {
    if (live.id === last?.id) return last.paths;
    const remotes = await remotesOf(database, live);
    if (!remotes) return [];

    last = { id: live.id, paths: remotes.flatMap(({ routes }) => routes.map(({ path }) => path)) };
    return last.paths;
  }

  return async (database, page) => {
    const live = await readLive(database);
    if (!live) return false;
    return (await turns.runExclusive(() => pathsOf(database, live))).includes(page);
  };
}
