import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings.ts';
import { ApiError } from './api-error.ts';

export function isWrite(request: FastifyRequest): boolean {
  return !['GET', 'HEAD', 'OPTIONS'].includes(request.method);
}

export function refuseCrossOriginWrite(request: FastifyRequest, settings: Settings): void {
  if (isWrite(request) && isCrossOrigin(request, settings)) {
    throw new ApiError(403, 'crossOrigin', 'This call cannot be made from another site.');
  }
}

function isCrossOrigin({ headers }: FastifyRequest, { publicUrl }: Settings): boolean {
  // The browser's own verdict holds even where a forwarded port has rewritten Host.
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';

  // Browsers leave that header out over plain http, but always send Origin. With neither, this is no browser.
  if (!headers.origin) return false;

  // Not `request.host`, which behind a trusted proxy is an X-Forwarded-Host that the proxy may only have passed on.
  const ownOrigins = publicUrl ? [publicUrl] : [`http://${headers.host}`, `https://${headers.host}`];
  return !ownOrigins.includes(headers.origin);
}
