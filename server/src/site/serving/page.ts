import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Effort } from '../../platform/files/compression.ts';
import { PreparedContent } from './prepared-content.ts';

const policyHeader = 'content-security-policy';

function inlineHashes(html: string, element: RegExp): string[] {
  return [...html.matchAll(element)].map(
    ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
}

/** A prerendered page. It adds its inline code, and the origins of its files, to the content security policy. */
export class Page extends PreparedContent {
  private readonly sources: Record<string, string[]>;
  private policy?: string;

  constructor(html: string, assetOrigins: string[], effort?: Effort) {
    super(html, 'text/html', effort);
    this.sources = {
      'script-src': [...assetOrigins, ...inlineHashes(html, /<script>(.*?)<\/script>/gs)],
      'style-src': [...assetOrigins, ...inlineHashes(html, /<style>(.*?)<\/style>/gs)],
      'img-src': assetOrigins,
      'font-src': assetOrigins,
    };
  }

  override answer(request: FastifyRequest, reply: FastifyReply) {
    this.policy ??= String(reply.getHeader(policyHeader)).replace(/\w+-src/g, (directive) =>
      [directive, ...(this.sources[directive] ?? [])].join(' '),
    );
    return super.answer(request, reply.header(policyHeader, this.policy));
  }
}
