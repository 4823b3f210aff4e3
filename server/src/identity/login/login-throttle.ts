import { credentials } from '@brace/contract';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { createFailureThrottle } from '../accounts/failure-throttle.ts';

/** Counts failed logins only, and never by account alone: a stranger could then lock a client out. */
export function createLoginThrottle() {
  return createFailureThrottle([
    { max: signedOutWriteLimit.max, keyOf: ({ ip }) => normalizeIP(ip) },
    { max: 10, keyOf: addressAndAccount },
  ]);
}

function addressAndAccount({ ip, body }: FastifyRequest): string {
  return `${normalizeIP(ip)} ${addressKey(credentials.parse(body).email)}`;
}
