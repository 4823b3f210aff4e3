import { randomUUID } from 'node:crypto';
import { rememberedSessionLifetimeMs, sessionMarkerCookie } from '@brace/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../../platform/settings/settings.ts';

/** The secret token and its readable marker, which are always set and cleared together. */
export function sessionCookies({ isHttps }: Settings) {
  // The prefix stops a subdomain from planting the cookie. Browsers accept it on https only.
  const tokenName = isHttps ? '__Host-jwt_token' : 'jwt_token';
  const attributes = { path: '/', sameSite: 'lax', secure: isHttps } as const;

  return {
    tokenName,

    readToken: (request: FastifyRequest) => request.cookies[tokenName],

    arePresent: (request: FastifyRequest) => tokenName in request.cookies || sessionMarkerCookie in request.cookies,

    set(reply: FastifyReply, token: string, rememberMe: boolean): void {
      // Without an age, both end when the browser closes.
      const maxAge = rememberMe ? rememberedSessionLifetimeMs / 1000 : undefined;
      reply.setCookie(tokenName, token, { ...attributes, maxAge, httpOnly: true });
      reply.setCookie(sessionMarkerCookie, randomUUID(), { ...attributes, maxAge });
    },

    clear(reply: FastifyReply): void {
      reply.clearCookie(tokenName, { ...attributes, httpOnly: true });
      reply.clearCookie(sessionMarkerCookie, attributes);
    },
  };
}
