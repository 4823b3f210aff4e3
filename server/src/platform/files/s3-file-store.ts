import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import type { S3Settings } from '../settings/settings.ts';
import type { FileStore } from './file-store.ts';
import { parseS3Address } from './s3-address.ts';
import { type Listing, readListing } from './s3-answers.ts';
import { s3Client, storageAway } from './s3-client.ts';
import { put, putStream } from './s3-upload.ts';

export function s3FileStore(settings: S3Settings, silenceLimitMs = 10_000): FileStore {
  const { bucketUrl, keyPrefix } = parseS3Address(settings.url);
  const send = s3Client(settings, silenceLimitMs);
  const urlOf = (key: string) => `${bucketUrl}/${(keyPrefix + key).split('/').map(encodeURIComponent).join('/')}`;

  /** Reads the answer to its end, which frees the connection for the next request. */
  async function call(...request: Parameters<typeof send>): Promise<Buffer | undefined> {
    const answer = await send(...request);
    return answer && buffer(answer.body);
  }

  async function listPage(prefix: string, options: Record<string, string> = {}): Promise<Listing> {
    const query = new URLSearchParams({ 'list-type': '2', prefix: keyPrefix + prefix, ...options });
    // Stores disagree on whether a plus sign is a space.
    const answer = await send('GET', `${bucketUrl}?${String(query).replaceAll('+', '%20')}`);
    const page = answer && readListing(await text(answer.body));
    if (page) return page;
    throw storageAway('that is not the address of a bucket; write it as https://host/bucket');
  }

  return {
    read: (key) => call('GET', urlOf(key)),

    stream: async (key) => (await send('GET', urlOf(key)))?.body,

    // A listing, since the answer to HEAD does not tell a missing key from a missing bucket.
    async sizeOf(key) {
      const [entry] = (await listPage(key, { 'max-keys': '1' })).Contents;
      return entry?.Key === keyPrefix + key ? entry.Size : undefined;
    },

    async hasAll(prefix, keys) {
      const unseen = new Set(keys);
      for await (const { key } of this.list(prefix)) unseen.delete(key);
      return unseen.size === 0;
    },

    async write(key, content) {
      if (content instanceof Readable) await putStream(send, urlOf(key), content);
      else await put(send, urlOf(key), Buffer.from(content));
    },

    async remove(key) {
      await call('DELETE', urlOf(key));
    },

    async *list(prefix) {
      let page = await listPage(prefix);
      for (;;) {
        for (const entry of page.Contents) {
          const key = entry.Key.slice(keyPrefix.length);
          // Some stores, and their consoles, keep an empty object for a folder.
          if (key === '' || key.endsWith('/')) continue;
          yield { key, size: entry.Size };
        }
        if (page.IsTruncated !== 'true') return;
        page = await listPage(prefix, { 'continuation-token': page.NextContinuationToken });
      }
    },

    async check() {
      await listPage('', { 'max-keys': '1' });
    },
  };
}
