import { artifactLayout, type Manifest } from '@brace/contract';
import { encodings } from '../../platform/files/compression.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { loadManifest } from './artifact-store.ts';
import { liveRelease } from './change-site.ts';
import { contentFilesOf } from './content-files.ts';
import { earlierVersion, readHistory } from './history.ts';
import { fileKeys, type ReleaseStorage } from './storage.ts';

export const keptDays = 30;

function servedFiles(manifest: Manifest | undefined): string[] {
  return manifest ? Object.keys({ ...manifest.files, ...contentFilesOf(manifest) }) : [];
}

async function removeArtifact({ database, files }: ReleaseStorage, name: string, version: string): Promise<void> {
  const others = await database.selectFrom('artifacts').select('version').where('packageName', '=', name).execute();
  const kept = await Promise.all(others.map((other) => loadManifest(files, name, other.version)));
  const keptFiles = new Set(kept.flatMap(servedFiles));
  const ownFiles = servedFiles(await loadManifest(files, name, version));

  // The manifest goes first: without it, a later upload of this version stores everything again.
  for (const file of [artifactLayout.manifest, artifactLayout.nodeBundle, artifactLayout.sourceMaps])
    await files.remove(fileKeys.artifactFile(name, version, file));
  for (const file of ownFiles.filter((each) => !keptFiles.has(each))) {
    for (const encoding of [undefined, ...encodings]) await files.remove(fileKeys.browserFile(name, file, encoding));
  }
}

async function pruneReleases({ database, files, clock }: ReleaseStorage, cutoff: string): Promise<void> {
  await database.deleteFrom('previews').where('expiresAt', '<=', clock().toISOString()).execute();
  const removed = await database
    .deleteFrom('releases')
    .where('createdAt', '<', cutoff)
    .where('id', 'not in', database.selectFrom('liveRelease').select('releaseId'))
    .where('id', 'not in', database.selectFrom('previews').select('releaseId'))
    .returning('id')
    .execute();
  for (const { id } of removed) await files.remove(fileKeys.release(id));
}

/** Removes what has been out of use for that long, but never what is live or one rollback away. Gives what it removed. */
export async function prune(storage: ReleaseStorage, days = keptDays): Promise<string[]> {
  const { database, clock } = storage;
  const cutoff = instantAfter(clock(), -days * dayMs);
  const { packages } = await liveRelease(storage);
  const history = await readHistory(database);
  await pruneReleases(storage, cutoff);

  const unused = await database.selectFrom('artifacts').selectAll().where('lastUsedAt', '<', cutoff).execute();
  const removed: string[] = [];
  for (const artifact of unused) {
    const { packageName, version } = artifact;
    if (version === packages[packageName] || version === earlierVersion(history, packageName)) continue;

    // A release that has taken it up again in the meantime has changed the row.
    const isGone = await database
      .deleteFrom('artifacts')
      .where((where) => where.and(artifact))
      .returning('version')
      .executeTakeFirst();
    if (!isGone) continue;
    await removeArtifact(storage, packageName, version);
    removed.push(`${packageName} ${version}`);
  }
  return removed;
}
