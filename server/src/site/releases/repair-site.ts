import type { SiteChange, SiteSettings } from '@brace/contract';
import { readBuiltArtifacts, versionsOf } from './artifact.ts';
import { storeArtifact } from './artifact-store.ts';
import { isReleasedByHand } from './history.ts';
import { mendPackages } from './live-files.ts';
import { readLive, switchLive } from './live-pointer.ts';
import { nothingLive } from './refusal.ts';
import { composeRelease, loadRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

/** Where the build cannot repair a live package, the built version takes its place, or else it leaves the site. */
export async function repairSite(
  storage: ReleaseStorage,
  packagesDir: string,
  settings: SiteSettings,
  actor: string,
): Promise<SiteChange | undefined> {
  for (;;) {
    const live = await readLive(storage.database);
    if (!live) throw nothingLive();

    const lost = await mendPackages(storage, live.packages, packagesDir);
    const kept = Object.fromEntries(Object.entries(live.packages).filter(([name]) => !lost.includes(name)));
    const built = (await readBuiltArtifacts(packagesDir)).filter(({ manifest }) => lost.includes(manifest.name));
    for (const artifact of built) await storeArtifact(storage, artifact);

    const liveSettings = (await loadRelease(storage, live.id))?.site.settings;
    const release = await composeRelease(storage, { ...kept, ...versionsOf(built) }, liveSettings ?? settings);
    if (release.id === live.id) return undefined;

    // A repair must not keep later starts from publishing the build.
    const action = (await isReleasedByHand(storage.database)) ? 'release' : 'start';
    const change = await switchLive(storage, live, release, { action, actor, commit: '' });
    if (change) return change;
  }
}
