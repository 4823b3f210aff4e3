import { open } from 'node:fs/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/open-database.ts';
import type { FileStore } from '../files/file-store.ts';
import type { Clock } from '../time/clock.ts';
import type { Upload } from './incoming-files.ts';

export type Attachment = Pick<Upload, 'id' | 'name' | 'size'>;
/** One that was sent, or one that the portal has made. */
export type NewFile = Upload | { id: string; content: Buffer };
export interface UploadStorage {
  database: Database;
  files: FileStore;
  clock: Clock;
}

export function uploadKey(id: string): string {
  return `uploads/${id}`;
}

/** A pending upload may be in the store, but no record names it. The clean-up removes those that stay so. */
export async function notePending(database: Database, ids: string[], now: Date): Promise<void> {
  for (const id of ids) {
    await database
      .insertInto('pendingUploads')
      .values({ id, notedAt: now.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Gives those that were pending. It waits for a transaction that has claimed them and is still committing. */
export async function claimPending(database: Database, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const claimed = await database.deleteFrom('pendingUploads').where('id', 'in', ids).returning('id').execute();
  return claimed.map(({ id }) => id);
}

export async function storeUploads(storage: UploadStorage, uploads: NewFile[]): Promise<void> {
  for (const upload of uploads) {
    const key = uploadKey(upload.id);
    await notePending(storage.database, [upload.id], storage.clock());
    if ('content' in upload) {
      await storage.files.write(key, upload.content);
    } else {
      const file = await open(upload.path);
      await storage.files.write(key, file.createReadStream()).finally(() => file.close());
    }
  }
}

/** The call's outcome is settled by now, so a file that stays is left to the clean-up. */
export async function removeUploads(storage: UploadStorage, ids: string[], log?: FastifyBaseLogger): Promise<void> {
  async function remove(id: string): Promise<void> {
    try {
      await storage.files.remove(uploadKey(id));
      await claimPending(storage.database, [id]);
    } catch (error) {
      log?.error({ err: error, upload: id }, 'cannot remove an upload');
      await notePending(storage.database, [id], storage.clock());
    }
  }
  // Together, so that a store which hangs is waited for once.
  await Promise.allSettled(ids.map(remove));
}
