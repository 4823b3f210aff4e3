import type { SizeChange } from '@brace/contract';
import { isCompressible } from '../../platform/files/compression.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { loadManifest } from './artifact-store.ts';
import type { Packages } from './release.ts';
import { fileKeys } from './storage.ts';

/** In bytes, with Brotli where it applies. Nothing for a package that is not on the site. */
async function downloadSize(files: FileStore, name: string, version?: string): Promise<SizeChange['from']> {
  const manifest = version && (await loadManifest(files, name, version));
  if (!manifest) return null;

  const size = { entry: 0, total: 0 };
  for (const file of Object.keys(manifest.files)) {
    const content = await files.read(fileKeys.browserFile(name, file, isCompressible(file) ? 'br' : undefined));
    size.total += content?.length ?? 0;
    if (file === manifest.entry) size.entry = content?.length ?? 0;
  }
  return size;
}

export async function sizeChanges(files: FileStore, live: Packages, next: Packages) {
  const changes: Record<string, SizeChange> = {};
  for (const [name, version] of Object.entries(next)) {
    changes[name] = { from: await downloadSize(files, name, live[name]), to: await downloadSize(files, name, version) };
  }
  return changes;
}
