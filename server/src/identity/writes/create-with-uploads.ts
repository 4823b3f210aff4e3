import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Upload } from '../../platform/uploads/incoming-files.ts';
import { claimPending, removeUploads, storeUploads } from '../../platform/uploads/stored-uploads.ts';
import { type KeyedCaller, type NamedCall, type Write, writeOnceAs } from './write.ts';

/** `writeOnceAs` for a call with files. They stay only if this very call has recorded them. */
export async function createWithUploads<Answer>(
  dependencies: Dependencies,
  caller: KeyedCaller & { log: FastifyBaseLogger },
  { name, body: fields, uploads }: NamedCall & { uploads: Upload[] },
  create: Write<Answer>,
): Promise<Answer> {
  const ids = uploads.map(({ id }) => id);
  const body = { fields, files: uploads.map((upload) => [upload.name, upload.sha256]) };
  try {
    // Before the transaction, which must stay short, and so that no row ever names a missing file.
    await storeUploads(dependencies, uploads);
    return await writeOnceAs(dependencies, caller, { name, body }, async (transaction, account) => {
      await claimPending(transaction, ids);
      return create(transaction, account);
    });
  } finally {
    // The database decides, since a commit can succeed and still report an error. If it is silent, the files stay.
    const unrecorded = await claimPending(dependencies.database, ids).catch(() => []);
    await removeUploads(dependencies, unrecorded, caller.log);
  }
}
