import type { FileStore } from '../../platform/files/file-store.ts';
import { uploadKey } from '../../platform/uploads/stored-uploads.ts';
import { fileKeys } from '../../site/releases/storage.ts';
import { entryNames, isSafeName, type Row } from './format.ts';
import type { ArchiveWriter } from './write-archive.ts';

/** The bucket may hold other things, such as earlier backups. */
async function* ownFiles(files: FileStore) {
  for (const folder of ['assets/', 'artifacts/', 'releases/', 'uploads/']) yield* files.list(folder);
}

/** Adds the stored files that are not among `copied` yet. A key's content never changes, so once is enough. */
export async function copyNewFiles(files: FileStore, archive: ArchiveWriter, copied: Set<string>): Promise<void> {
  for await (const { key, size } of ownFiles(files)) {
    // The portal makes no such names, and a restore would refuse them.
    if (copied.has(key) || !isSafeName(key)) continue;

    const content = await files.stream(key);
    if (!content) continue;
    await archive.addStream(entryNames.file(key), size, content);
    copied.add(key);
  }
}

/** Only to notice a file store that does not belong to the database. Files are copied whether named or not. */
export function fileNamedBy(table: string, row: Row): string | undefined {
  if (table.endsWith('_attachments')) return uploadKey(String(row.id));
  return table === 'live_release' ? fileKeys.release(String(row.release_id)) : undefined;
}
