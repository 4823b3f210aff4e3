import { createHash } from 'node:crypto';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { compress, type Effort, type Encoding, encodings } from '../../platform/files/compression.ts';

/** Text held in memory and sent many times. Each compressed form is made once, when it is first asked for. */
export class PreparedContent {
  private readonly content: Buffer;
  private readonly etag: string;
  private readonly compressed = new Map<Encoding, Promise<Buffer>>();

  constructor(
    text: string,
    private readonly type: string,
    private readonly effort?: Effort,
  ) {
    this.content = Buffer.from(text);
    this.etag = `W/"${createHash('sha256').update(text).digest('base64url').slice(0, 22)}"`;
  }

  /** Sets the headers, and gives the body. A handler that gave the reply would have Fastify watch its stream. */
  answer(request: FastifyRequest, reply: FastifyReply): Buffer | Promise<Buffer> | undefined {
    reply.headers({ etag: this.etag, 'cache-control': 'private, no-cache', vary: 'Cookie, Accept-Encoding' });
    if (reply.statusCode === 200 && request.headers['if-none-match']?.includes(this.etag)) {
      reply.code(304);
      return undefined;
    }

    reply.type(`${this.type}; charset=utf-8`);
    const encoding = acceptedEncoding(request);
    if (!encoding) return this.content;

    const body = this.compressed.get(encoding) ?? compress(this.content, encoding, this.effort);
    this.compressed.set(encoding, body);
    reply.header('content-encoding', encoding);
    return body;
  }
}

export function acceptedEncoding({ headers }: FastifyRequest): Encoding | undefined {
  return negotiate(headers['accept-encoding'] ?? '', [...encodings]) ?? undefined;
}
