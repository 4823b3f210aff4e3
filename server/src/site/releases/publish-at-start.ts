import type { SiteSettings } from '@brace/contract';
import { describeError } from '../../platform/faults/describe-error.ts';
import type { Redirect } from '../../platform/settings/redirects.ts';
import { hidingRedirects } from './addresses.ts';
import { readBuiltArtifacts, versionsOf } from './artifact.ts';
import { storeArtifact } from './artifact-store.ts';
import { isReleasedByHand } from './history.ts';
import { mendPackages } from './live-files.ts';
import { readLive, switchLive } from './live-pointer.ts';
import { composeRelease, loadRelease, type Packages, type Release } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

interface Published {
  release: Release;
  warning?: string;
  /** The packages whose build differs from the live version. */
  unreleased?: string[];
}

async function storeBuilt(storage: ReleaseStorage, packagesDir: string, live: Packages = {}): Promise<Packages> {
  const artifacts = await readBuiltArtifacts(packagesDir);
  for (const artifact of artifacts) {
    if (artifact.manifest.version !== live[artifact.manifest.name]) await storeArtifact(storage, artifact);
  }
  return versionsOf(artifacts);
}

async function unreleasedBuilds(packagesDir: string, live: Packages): Promise<Omit<Published, 'release'>> {
  try {
    const built = versionsOf(await readBuiltArtifacts(packagesDir));
    return { unreleased: Object.keys(built).filter((name) => built[name] !== live[name]) };
  } catch (error) {
    return { warning: describeError(error) };
  }
}

/** A start never puts a build live that nobody has released. */
function lostPackages(names: string[]): Error {
  return new Error(
    `The file store has lost files of ${names.join(', ')}, and the build is not the live version. ` +
      'Check DATA_DIR and S3_URL, restore a backup, or run "portal repair" to put the build live',
  );
}

/** Unlike a package's fault, it is the settings' own, and so stops the start. */
class HiddenPages extends Error {}

function refuseHiddenPages(redirects: Redirect[], release: Release): void {
  const faults = hidingRedirects(redirects, release);
  if (faults.length > 0) throw new HiddenPages(faults.join('\n'));
}

async function publish(
  storage: ReleaseStorage,
  packagesDir: string,
  settings: SiteSettings,
  redirects: Redirect[],
): Promise<Published> {
  for (;;) {
    const live = await readLive(storage.database);
    const keepsPackages = live && (await isReleasedByHand(storage.database));
    const lost = await mendPackages(storage, live?.packages ?? {}, packagesDir);
    if (keepsPackages && lost.length > 0) throw lostPackages(lost);

    const release = await composeRelease(
      storage,
      keepsPackages ? live.packages : await storeBuilt(storage, packagesDir, live?.packages),
      settings,
    );
    refuseHiddenPages(redirects, release);

    if (
      release.id === live?.id ||
      (await switchLive(storage, live, release, { action: 'start', actor: '', commit: '' }))
    ) {
      return { release, ...(keepsPackages && (await unreleasedBuilds(packagesDir, live.packages))) };
    }
  }
}

/**
 * Puts the built packages live, until the first `portal release`; from then on it only applies the settings.
 * It repairs the live packages' files from the build. If that or composing fails, it gives the last good release and says why.
 */
export async function publishAtStart(
  storage: ReleaseStorage,
  packagesDir: string,
  settings: SiteSettings,
  redirects: Redirect[] = [],
): Promise<Published> {
  try {
    return await publish(storage, packagesDir, settings, redirects);
  } catch (cause) {
    if (cause instanceof HiddenPages) throw cause;
    const lastGood = await readLive(storage.database);
    const release = lastGood && (await loadRelease(storage, lastGood.id));
    if (!release) throw new Error('The site cannot be published', { cause });
    refuseHiddenPages(redirects, release);
    return { release, warning: `Warning: serving the last good release, ${release.id}. ${describeError(cause)}` };
  }
}
