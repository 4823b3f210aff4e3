import { isDeepStrictEqual } from 'node:util';
import { artifactLayout, assetPath, type Manifest, manifest } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { type Artifact, checkHashes } from './artifact.ts';
import { mendFiles } from './mend-files.ts';
import { Refusal } from './refusal.ts';
import { fileKeys, type ReleaseStorage, readJson } from './storage.ts';

export interface StoredArtifact {
  manifest: Manifest;
  nodeBundle: Buffer;
  publishedAt: string;
}

export async function loadManifest(files: FileStore, name: string, version: string): Promise<Manifest | undefined> {
  const content = await readJson(files, fileKeys.artifactFile(name, version, artifactLayout.manifest));
  return content === undefined ? undefined : manifest.parse(content);
}

/** Without those that the store has lost. */
export async function loadManifests(files: FileStore, packages: Record<string, string>): Promise<Manifest[]> {
  const loading = Object.entries(packages)
    .sort()
    .map(([name, version]) => loadManifest(files, name, version));
  return (await Promise.all(loading)).filter((loaded) => loaded !== undefined);
}

/** All versions share one folder, so a name that is in use must never get other content. */
async function refuseTakenNames(files: FileStore, { manifest: { name }, browserFiles }: Artifact): Promise<void> {
  for (const [file, content] of browserFiles) {
    const stored = await files.read(fileKeys.browserFile(name, file));
    if (stored && !stored.equals(content))
      throw new Refusal(`${file} of ${name} is already published with other content`);
  }
}

function isPartOf(part: unknown, whole: unknown): boolean {
  if (!(part instanceof Object && whole instanceof Object)) return part === whole;
  if (Array.isArray(whole) && Object.keys(part).length !== whole.length) return false;
  return Object.entries(part).every(([key, value]) => isPartOf(value, Reflect.get(whole, key)));
}

/** A server that was older than the package has stored its manifest without the fields that it did not know. */
function isSameBuild(stored: Manifest, uploaded: Manifest): boolean {
  return isDeepStrictEqual(stored.files, uploaded.files) && isPartOf(stored, uploaded);
}

/** Stores what the store lacks of an artifact. Its manifest is written last, so an interrupted store is repeated. */
export async function storeArtifact({ database, files, clock }: ReleaseStorage, artifact: Artifact): Promise<void> {
  const { name, version } = artifact.manifest;
  checkHashes(artifact);
  const now = clock().toISOString();
  await database
    .insertInto('artifacts')
    .values({ packageName: name, version, publishedAt: now, lastUsedAt: now })
    .onConflict((conflict) => conflict.columns(['packageName', 'version']).doUpdateSet({ lastUsedAt: now }))
    .execute();

  const stored = await loadManifest(files, name, version);
  if (stored && !isSameBuild(stored, artifact.manifest))
    throw new Refusal(`Version ${version} of ${name} is already published with other content`);
  if (!stored) await refuseTakenNames(files, artifact);

  await mendFiles(files, artifact.manifest, artifact);
  // Also for a version that is stored: an edited comment moves the lines and leaves the scripts as they are.
  if (artifact.sourceMaps)
    await files.write(fileKeys.artifactFile(name, version, artifactLayout.sourceMaps), artifact.sourceMaps);
  if (isDeepStrictEqual(stored, artifact.manifest)) return;
  await files.write(fileKeys.artifactFile(name, version, artifactLayout.manifest), JSON.stringify(artifact.manifest));
}

/** Keeps `portal prune` away from these versions. */
export async function markUsed(database: Database, packages: Record<string, string>, now: Date): Promise<void> {
  for (const [packageName, version] of Object.entries(packages)) {
    await database
      .updateTable('artifacts')
      .set({ lastUsedAt: now.toISOString() })
      .where((where) => where.and({ packageName, version }))
      .execute();
  }
}

export async function loadArtifact(
  { database, files }: ReleaseStorage,
  packageName: string,
  version: string,
): Promise<StoredArtifact> {
  const row = await database
    .selectFrom('artifacts')
    .select('publishedAt')
    .where((where) => where.and({ packageName, version }))
    .executeTakeFirst();
  const described = await loadManifest(files, packageName, version);
  const nodeBundle = await files.read(fileKeys.artifactFile(packageName, version, artifactLayout.nodeBundle));
  if (!row || !described || !nodeBundle)
    throw new Refusal(`Version ${version} of ${packageName} is not in the release store`);

  return { manifest: described, nodeBundle, publishedAt: row.publishedAt };
}

export async function loadStyles({ files }: ReleaseStorage, manifests: Manifest[]): Promise<Record<string, string>> {
  const styles: Record<string, string> = {};
  for (const { name, files: hashes } of manifests) {
    for (const file of Object.keys(hashes).filter((each) => each.endsWith('.css'))) {
      const content = await files.read(fileKeys.browserFile(name, file));
      if (!content) throw new Error(`${file} of ${name} is not in the release store`);
      styles[assetPath(name) + file] = content.toString();
    }
  }
  return styles;
}
