import { extname } from 'node:path';
import { maxContentFileBytes } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { contentType } from 'mime-types';
import { isCompressible } from '../../platform/files/compression.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { fileKeys, type ReleaseStorage } from '../releases/storage.ts';
import { inAskedRange } from './byte-range.ts';
import type { LiveSite } from './live-site.ts';
import { acceptedEncoding } from './prepared-content.ts';

const plainName = /^\w[\w.-]*$/;

/** A package must not be able to put a document of its own on the portal's origin. */
function typeOf(file: string): string {
  const type = contentType(extname(file));
  return type && !/^(text|application)\/.*(html|xml|xsl)/.test(type) ? type : 'application/octet-stream';
}

/** The browser files of every version that was ever published, not only the live one's. */
export async function assetRoutes(
  app: FastifyInstance,
  { site, storage: { files, clock } }: { site: LiveSite; storage: ReleaseStorage },
): Promise<void> {
  // A name's content never changes, but it may be pruned. What is asked for outlives an outage of the file store.
  const recent = new LRUCache<string, Buffer>({
    // With room for a video, whose viewers then share one copy of it.
    maxSize: 16 * 1024 * 1024 + maxContentFileBytes,
    sizeCalculation: (content) => content.length + 1,
    ttl: hourMs,
    ttlResolution: 0,
    perf: { now: () => clock().getTime() },
    allowStaleOnFetchRejection: true,
    ignoreFetchAbort: true,
    fetchMethod: (key) => files.read(key),
  });

  app.get<{ Params: { packageName: string; file: string } }>('/_mf/:packageName/:file', async (request, reply) => {
    const { packageName, file } = request.params;
    const encoding = isCompressible(file) ? acceptedEncoding(request) : undefined;
    const isPlain = plainName.test(packageName) && plainName.test(file);
    const key = fileKeys.browserFile(packageName, file, encoding);
    const content = isPlain && (site.heldFile(key) ?? (await recent.fetch(key)));
    if (!content) return reply.callNotFound();

    // A browser shows these with a viewer of its own, which the pages' policy would keep from loading.
    if (/\.(pdf|mp4|webm)$/.test(file)) reply.header('content-security-policy', "frame-ancestors 'none'");
    if (encoding) reply.header('content-encoding', encoding);
    return (
      reply
        .headers({ 'cache-control': 'public, max-age=31536000, immutable', vary: 'Accept-Encoding' })
        // With `ASSET_URL` they come from another origin, and integrity checks need CORS.
        .headers({ 'access-control-allow-origin': '*', 'cross-origin-resource-policy': 'cross-origin' })
        .type(typeOf(file))
        .send(encoding ? content : inAskedRange(content, request, reply))
    );
  });
}
