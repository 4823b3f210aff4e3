import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange from 'range-parser';

const unsatisfiable = -1;

/** Sets the status and the headers, and gives the body. Safari plays no video without ranges, and no player can seek. */
export function inAskedRange(content: Buffer, { headers }: FastifyRequest, reply: FastifyReply): Buffer {
  reply.header('accept-ranges', 'bytes');
  const ranges = headers.range ? parseRange(content.length, headers.range, { combine: true }) : undefined;
  if (ranges === unsatisfiable) {
    reply.code(416).headers({ 'content-range': `bytes */${content.length}`, 'cache-control': 'no-store' });
    return Buffer.alloc(0);
  }

  const range = Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
  if (!range) return content;
  reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${content.length}`);
  return content.subarray(range.start, range.end + 1);
}
