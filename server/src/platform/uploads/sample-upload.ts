import { randomUUID } from 'node:crypto';
import type { FileStore } from '../files/file-store.ts';
import type { Attachment } from './stored-uploads.ts';
import { uploadKey } from './stored-uploads.ts';

/** Stores a file of the demo's. */
export async function storeSampleUpload(files: FileStore, name: string, content: string | Buffer): Promise<Attachment> {
  const id = randomUUID();
  await files.write(uploadKey(id), content);
  return { id, name, size: Buffer.byteLength(content) };
}
