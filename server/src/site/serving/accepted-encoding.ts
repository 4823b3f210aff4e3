import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyRequest } from 'fastify';
import { type Encoding, encodings } from '../../platform/files/compression.ts';

export function acceptedEncoding({ headers }: FastifyRequest): Encoding | undefined {
  return negotiate(headers['accept-encoding'] ?? '', [...encodings]) ?? undefined;
}
