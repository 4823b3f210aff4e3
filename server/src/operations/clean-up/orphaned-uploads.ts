import type { FastifyBaseLogger } from 'fastify';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { removeUploads, type UploadStorage } from '../../platform/uploads/stored-uploads.ts';

/**
 * Removes the uploads whose call never finished, and gives their number. It goes by the database's own notes and
 * never by what the store holds: to an empty or outdated database, every client's file would look like an orphan.
 */
export async function removeOrphanedUploads(storage: UploadStorage, log: FastifyBaseLogger): Promise<number> {
  const orphans = await storage.database
    .deleteFrom('pendingUploads')
    .where('notedAt', '<', instantAfter(storage.clock(), -dayMs))
    .returning('id')
    .execute();

  for (const { id } of orphans) await removeUploads(storage, [id], log);
  return orphans.length;
}
