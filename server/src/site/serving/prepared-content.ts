import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { compress, type Effort, type Encoding, encodings } from '../../platform/files/compression.ts';
import { weakTagOf } from '../../platform/http/weak-tag.ts';

/** Text held in memory and sent many times. Each form is made once, when it is first asked for. */
export class PreparedContent {
  /** Nearly everybody asks for a compressed form, and the plain pages of a release would take 13 MB. */
  private readonly packed: Buffer;
  private plain?: Buffer;
  private readonly etag: string;
  private readonly compressed = new Map<Encoding, Promise<Buffer>>();

  constructor(
    text: string,
    private readonly type: string,
    private readonly effort?: Effort,
  ) {
    const content = Buffer.from(text);
    this.packed = brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
    this.etag = weakTagOf(content);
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
    if (!encoding) {
      this.plain ??= brotliDecompressSync(this.packed);
      return this.plain;
    }

    const body = this.compressed.get(encoding) ?? compress(brotliDecompressSync(this.packed), encoding, this.effort);
    this.compressed.set(encoding, body);
    reply.header('content-encoding', encoding);
    return body;
  }
}

export function acceptedEncoding({ headers }: FastifyRequest): Encoding | undefined {
  return negotiate(headers['accept-encoding'] ?? '', [...encodings]) ?? undefined;
}
