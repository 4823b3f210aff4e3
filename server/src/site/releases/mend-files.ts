import { artifactLayout, type Manifest } from '@brace/contract';
import { compress, decompress, encodingsOf } from '../../platform/files/compression.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { type Artifact, matchesHash } from './artifact.ts';
import { mendContentFiles } from './content-files.ts';
import { fileKeys } from './storage.ts';

/**
 * Checks a package's stored files against its manifest, and writes those that are missing or damaged, as far as
 * `source` has them. It may be another version. Says whether all are whole now.
 */
export async function mendFiles(files: FileStore, manifest: Manifest, source?: Artifact): Promise<boolean> {
  const { name, version } = manifest;

  async function mend(key: string, hash: string, spare?: Buffer): Promise<Buffer | undefined> {
    const stored = await files.read(key);
    if (matchesHash(stored, hash)) return stored;
    if (!spare || !matchesHash(spare, hash)) return undefined;
    await files.write(key, spare);
    return spare;
  }

  async function mendBrowserFile([file, hash]: [string, string]): Promise<boolean> {
    const content = await mend(fileKeys.browserFile(name, file), hash, source?.browserFiles.get(file));
    if (!content) {
      // Browsers would cache a damaged file for a year, and the health check looks only for missing ones.
      await files.remove(fileKeys.browserFile(name, file));
      return false;
    }

    for (const encoding of encodingsOf(file)) {
      const key = fileKeys.browserFile(name, file, encoding);
      const stored = await files.read(key);
      const unpacked = stored && (await decompress(stored, encoding).catch(() => undefined));
      if (!unpacked?.equals(content)) await files.write(key, await compress(content, encoding));
    }
    return true;
  }

  const bundleKey = fileKeys.artifactFile(name, version, artifactLayout.nodeBundle);
  const outcomes = await Promise.all([
    mend(bundleKey, manifest.nodeBundleHash, source?.nodeBundle),
    ...Object.entries(manifest.files).map(mendBrowserFile),
    mendContentFiles(files, manifest, source?.readContentFile),
  ]);
  return outcomes.every(Boolean);
}
