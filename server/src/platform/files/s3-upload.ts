import { text } from 'node:stream/consumers';
import { escapeMarkup } from '../text/escape-markup.ts';
import { readUploadId } from './s3-answers.ts';
import { type S3Client, storageAway } from './s3-client.ts';

/** Stores want at least 5 MiB in each part but the last, and R2 wants them all of one size. */
export const partSize = 8 * 1024 * 1024;

type Part = Buffer<ArrayBuffer>;

/** The last part is shorter than the others, and may be empty. Each lasts only until the next is asked for. */
async function* partsOf(content: AsyncIterable<Buffer | string>): AsyncGenerator<Part, void> {
  const part = Buffer.allocUnsafe(partSize);
  let filled = 0;

  for await (const chunk of content) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    for (let taken = 0; taken < bytes.length; ) {
      const copied = bytes.copy(part, filled, taken);
      taken += copied;
      filled = (filled + copied) % partSize;
      if (filled === 0) yield part;
    }
  }
  yield part.subarray(0, filled);
}

/** Gives the ETag. The answer is read to its end, which frees the connection. */
export async function put(send: S3Client, url: string, bytes: Part): Promise<string> {
  const answer = await send('PUT', url, bytes);
  if (answer) await text(answer.body);
  return answer?.headers.get('etag') ?? '';
}

async function startUpload(send: S3Client, url: string): Promise<string> {
  const answer = await send('POST', `${url}?uploads`);
  const id = answer && readUploadId(await text(answer.body));
  if (!id) throw storageAway('it does not take a file in parts');
  return `${url}?uploadId=${encodeURIComponent(id)}`;
}

async function completeUpload(send: S3Client, uploadUrl: string, etags: string[]): Promise<void> {
  const parts = etags.map(
    (etag, index) => `<Part><PartNumber>${index + 1}</PartNumber><ETag>${escapeMarkup(etag)}</ETag></Part>`,
  );
  await send('POST', uploadUrl, Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`));
}

/** S3 wants a body's length and hash first, and a retry needs its bytes again. So one part at a time is in memory. */
export async function putStream(send: S3Client, url: string, content: AsyncIterable<Buffer | string>): Promise<void> {
  let uploadUrl: string | undefined;
  const etags: string[] = [];

  try {
    for await (const part of partsOf(content)) {
      if (part.length === partSize) uploadUrl ??= await startUpload(send, url);

      if (!uploadUrl) await put(send, url, part);
      else if (part.length > 0) etags.push(await put(send, `${uploadUrl}&partNumber=${etags.length + 1}`, part));
    }
    if (uploadUrl) await completeUpload(send, uploadUrl, etags);
  } catch (error) {
    // The store would keep the parts, unlisted. If this fails too, the first cause is the one to tell.
    const aborted = uploadUrl ? await send('DELETE', uploadUrl).catch(() => undefined) : undefined;
    aborted?.body.destroy();
    throw error;
  }
}
