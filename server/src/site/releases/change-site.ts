import type { SiteChange } from '@brace/contract';
import type { Redirect } from '../../platform/settings/redirects.ts';
import { hidingRedirects } from './addresses.ts';
import { loadManifest } from './artifact-store.ts';
import { earlierVersion, readHistory } from './history.ts';
import { readLive, switchLive } from './live-pointer.ts';
import { mendFiles } from './mend-files.ts';
import { nothingLive, Refusal } from './refusal.ts';
import { composeRelease, loadRelease, type Release } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

export async function liveRelease(storage: ReleaseStorage): Promise<Release> {
  const live = await readLive(storage.database);
  if (!live) throw nothingLive();

  const release = await loadRelease(storage, live.id);
  if (!release) throw new Refusal('The file store has lost the live release. Run "portal repair" on the server');
  return release;
}

export async function rollBack(
  storage: ReleaseStorage,
  packageName: string,
  actor: string,
  redirects: Redirect[],
): Promise<SiteChange> {
  for (;;) {
    const live = await liveRelease(storage);
    const history = await readHistory(storage.database);
    const version = earlierVersion(history, packageName);
    if (version === undefined) throw new Refusal(`${packageName} has no earlier version`);

    const manifest = version && (await loadManifest(storage.files, packageName, version));
    if (manifest && !(await mendFiles(storage.files, manifest))) {
      throw new Refusal(`The file store has lost files of version ${version} of ${packageName}`);
    }

    const { [packageName]: _current, ...others } = live.packages;
    const release = await composeRelease(
      storage,
      version ? { ...others, [packageName]: version } : others,
      live.site.settings,
    );
    // It would run, but the next start would not.
    const hidden = hidingRedirects(redirects, release);
    if (hidden.length > 0) throw new Refusal(`${hidden.join('; ')}. Remove the redirect and restart first`);

    const commit = history.find(({ changes }) => version && changes[packageName]?.to === version)?.commit ?? '';
    const change = await switchLive(storage, live, release, { action: 'rollback', actor, commit });
    if (change) return change;
  }
}
