import { defaultLanguage, type Language, languageKey, parseLanguage } from '@brace/contract';
import type { FastifyRequest } from 'fastify';

type WithLanguage = FastifyRequest<{ Body: { language?: string } }>;

export function cookieLanguage({ cookies }: FastifyRequest): Language | undefined {
  return parseLanguage(cookies[languageKey]);
}

/** The language that a request names, if it does. */
export function askedLanguage(request: WithLanguage): Language | undefined {
  return parseLanguage(request.body.language) ?? cookieLanguage(request);
}

/** The language of somebody who is not signed in. */
export function requestLanguage(request: WithLanguage): Language {
  return askedLanguage(request) ?? defaultLanguage;
}
