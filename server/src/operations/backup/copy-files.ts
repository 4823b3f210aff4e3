import { uploadTablesOf } from '../../platform/feature.ts';
import { uploadKey } from '../../platform/uploads/stored-uploads.ts';
import { fileKeys } from '../../site/releases/storage.ts';
import { entryNames, isSafeName, type Row } from './format.ts';
import type { Place } from './place.ts';
import type { ArchiveWriter } from './write-archive.ts';

/** The bucket may hold other things, such as earlier backups. */
async function* ownFiles({ files, features }: Place) {
  for (const prefix of features.flatMap(({ filePrefixes = [] }) => filePrefixes)) yield* files.list(prefix);
}

/** Adds the stored files that are not among `copied` yet. A key's content never changes, so once is enough. */
export async function copyNewFiles(place: Place, archive: ArchiveWriter, copied: Set<string>): Promise<void> {
  for await (const { key, size } of ownFiles(place)) {
    // The portal makes no such names, and a restore would refuse them.
    if (copied.has(key) || !isSafeName(key)) continue;

    const content = await place.files.stream(key);
    if (!content) continue;
    await archive.addStream(entryNames.file(key), size, content);
    copied.add(key);
  }
}

/** Only to notice a file store that does not belong to the database. Files are copied whether named or not. */
export function fileNamedBy({ features }: Place, table: string, row: Row): string | undefined {
  const nameInCode = table.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  if (uploadTablesOf(features).some((name) => name === nameInCode)) return uploadKey(String(row.id));
  return table === 'live_release' ? fileKeys.release(String(row.release_id)) : undefined;
}
