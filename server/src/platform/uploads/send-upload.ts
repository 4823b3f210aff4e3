import type { FastifyReply } from 'fastify';
import type { FileStore } from '../files/file-store.ts';
import { ApiError } from '../http/api-error.ts';
import { asAttachment } from '../http/downloads.ts';
import { type Attachment, uploadKey } from './stored-uploads.ts';

/** Answers 404 without an attachment. Name a type only for a file that the portal has made itself. */
export async function sendUpload(
  reply: FastifyReply,
  files: FileStore,
  attachment: Attachment | undefined,
  type = 'application/octet-stream',
) {
  if (!attachment) throw new ApiError(404, 'notFound', 'There is no such file.');

  // With fewer bytes than were announced, a browser would wait for the rest.
  const key = uploadKey(attachment.id);
  const size = await files.sizeOf(key);
  if (size !== undefined && size !== attachment.size) {
    const error = new ApiError(500, 'fileDamaged', 'The stored file is damaged. Please ask for it to be sent again.');
    throw error.because(new Error(`${key} has ${size} bytes instead of ${attachment.size}`));
  }

  const content = await files.stream(key);
  if (!content) {
    reply.log.error({ key }, 'an upload is missing from the file store');
    throw new ApiError(404, 'notFound', 'The stored file is missing. Please ask for it to be sent again.');
  }

  // Never shown in place, where a browser might run it as a page of this site.
  return reply
    .type(type)
    .header('content-disposition', asAttachment(attachment.name))
    .header('content-length', attachment.size)
    .send(content);
}
