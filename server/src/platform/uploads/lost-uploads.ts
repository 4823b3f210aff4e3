import type { TableWith } from '../database/tables.ts';
import { type Attachment, type UploadStorage, uploadKey } from './stored-uploads.ts';

export type UploadTable = TableWith<Attachment>;

/** A warning when records name uploads that the file store lacks, or holds in another size. */
export async function describeLostUploads(
  { database, files }: UploadStorage,
  tables: UploadTable[],
): Promise<string | undefined> {
  const rowsOf = (table: UploadTable) => database.selectFrom(table).select(['id', 'size']).execute();
  const attachments = (await Promise.all(tables.map(rowsOf))).flat();

  const storedSizes = new Map<string, number>();
  for await (const { key, size } of files.list(uploadKey(''))) storedSizes.set(key, size);

  const lost = attachments.filter(({ id, size }) => storedSizes.get(uploadKey(id)) !== size);
  const [first] = lost;
  if (!first) return undefined;
  return (
    `Warning: uploads are missing or damaged: ${lost.length} of ${attachments.length}, such as ${uploadKey(first.id)}. ` +
    'Check DATA_DIR and S3_URL, or take them from a backup: tar -xzf BACKUP -C DATA_DIR files/uploads'
  );
}
