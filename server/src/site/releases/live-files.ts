import { encodingsOf } from '../../platform/files/compression.ts';
import { readBuiltArtifact } from './artifact.ts';
import { loadManifest, loadManifests, storeArtifact } from './artifact-store.ts';
import { readLive } from './live-pointer.ts';
import { mendFiles } from './mend-files.ts';
import type { Packages } from './release.ts';
import { fileKeys, type ReleaseStorage } from './storage.ts';

/** Repairs the stored files of these packages from the build. Gives the names of those that stay incomplete. */
export async function mendPackages(
  storage: ReleaseStorage,
  packages: Packages,
  packagesDir: string,
): Promise<string[]> {
  async function mendPackage(name: string, version: string): Promise<boolean> {
    const manifest = await loadManifest(storage.files, name, version);
    if (manifest && (await mendFiles(storage.files, manifest))) return true;

    // A package that was released from another machine has no build here.
    const built = await readBuiltArtifact(packagesDir, name).catch(() => undefined);
    if (built?.manifest.version !== version) return manifest !== undefined && mendFiles(storage.files, manifest, built);

    // First, or a damaged file whose manifest is lost too would pass for another version's.
    await mendFiles(storage.files, manifest ?? built.manifest, built);
    await storeArtifact(storage, built);
    return true;
  }

  const lost: string[] = [];
  for (const [name, version] of Object.entries(packages)) if (!(await mendPackage(name, version))) lost.push(name);
  return lost;
}

/** Gives the function that says whether the store has every file that a browser needs for the live release. */
export function watchLiveFiles({ database, files }: ReleaseStorage): () => Promise<boolean> {
  let known: { releaseId: string; keys: string[] } | undefined;

  return async () => {
    const live = await readLive(database);
    if (!live) return true;

    if (known?.releaseId !== live.id) {
      const manifests = await loadManifests(files, live.packages);
      if (manifests.length < Object.keys(live.packages).length) return false;

      const keys = manifests.flatMap(({ name, files: hashes }) =>
        Object.keys(hashes).flatMap((file) =>
          [undefined, ...encodingsOf(file)].map((encoding) => fileKeys.browserFile(name, file, encoding)),
        ),
      );
      known = { releaseId: live.id, keys };
    }
    return files.hasAll('assets/', known.keys);
  };
}
