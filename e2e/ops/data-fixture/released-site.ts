import { execFileSync } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openDatabase } from '../../../server/src/platform/database/open-database.ts';
import { chooseFileStore } from '../../../server/src/platform/files/choose-file-store.ts';
import { systemClock as clock } from '../../../server/src/platform/time/clock.ts';
import { readBuiltArtifacts, versionsOf } from '../../../server/src/site/releases/artifact.ts';
import { storeArtifact } from '../../../server/src/site/releases/artifact-store.ts';
import { liveRelease } from '../../../server/src/site/releases/change-site.ts';
import { switchLive } from '../../../server/src/site/releases/live-pointer.ts';
import { composeRelease } from '../../../server/src/site/releases/release.ts';
import { bringPackages } from '../../support/published-files.ts';
import { unpackPackages } from './packages-archive.ts';

export async function readReleasedPackages(fixture, folder) {
  const packagesDir = join(folder, 'packages');
  await mkdir(packagesDir, { recursive: true });
  unpackPackages(fixture.packages, packagesDir);
  return readBuiltArtifacts(packagesDir);
}

/** A release's data folder, in which a founder has released its real packages in place of the stand-ins. */
export async function unpackReleasedSite(fixture, folder) {
  const dataDir = join(folder, 'data');
  await mkdir(dataDir);
  execFileSync('tar', ['-xzf', fixture.dataDir, '-C', dataDir]);
  const artifacts = await readReleasedPackages(fixture, folder);
  // A file that is the same in today's build need not be compressed again.
  await bringPackages(dataDir);
  const storage = { database: await openDatabase({ dataDir }), files: chooseFileStore({ dataDir }), clock };

  try {
    for (const artifact of artifacts) await storeArtifact(storage, artifact);
    const standIns = await liveRelease(storage);
    const release = await composeRelease(storage, versionsOf(artifacts), standIns.site.settings);
    await switchLive(storage, standIns, release, { action: 'release', actor: 'founder', commit: '' });
    return { dataDir, packages: release.packages };
  } finally {
    await storage.database.destroy();
  }
}
