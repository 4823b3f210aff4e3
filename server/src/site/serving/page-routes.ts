import {
  defaultLanguage,
  type Language,
  languageCookieSeconds,
  languageKey,
  notFoundPath,
  parseLanguage,
} from '@brace/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ignoreOutage } from '../../platform/faults/outage.ts';
import { isServerPath } from '../releases/check-routes.ts';
import type { ReleaseStorage } from '../releases/storage.ts';
import type { LiveSite } from './live-site.ts';
import { previewFinder } from './preview-routes.ts';

/** `?lang=` wins and becomes the choice, also for a visitor without scripts. Then the cookie, then English. */
function chooseLanguage(offered: Language[], query: string, request: FastifyRequest, reply: FastifyReply): Language {
  const requested = parseLanguage(new URLSearchParams(query).get('lang'), offered);
  const stored = parseLanguage(request.cookies[languageKey], offered);
  if (requested && requested !== stored) {
    reply.setCookie(languageKey, requested, { path: '/', maxAge: languageCookieSeconds, sameSite: 'lax' });
  }
  return requested ?? stored ?? defaultLanguage;
}

export async function pageRoutes(
  app: FastifyInstance,
  { site, storage }: { site: LiveSite; storage: ReleaseStorage },
): Promise<void> {
  const findPreview = previewFinder(storage);
  // A preview that cannot be looked up gives way to the live site.
  const releaseFor = async (request: FastifyRequest, reply: FastifyReply) =>
    (await findPreview(request, reply).catch(ignoreOutage)) ?? site.current();

  // An open tab asks this, to learn that it is out of date.
  app.get('/api/release', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    return { id: (await releaseFor(request, reply)).id };
  });

  app.get('/*', async (request, reply) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url) ?? [];
    if (isServerPath(path)) return reply.callNotFound();

    const release = await releaseFor(request, reply);
    const language = chooseLanguage(release.languages, query, request, reply);
    const page = release.page(path, language) ?? release.crawlerFile(path);
    if (page) return page.answer(request, reply);

    const withoutSlash = path.slice(0, path.search(/(?<!\/)\/*$/)) || '/';
    if (release.page(withoutSlash, language)) return reply.redirect(withoutSlash + query, 301);
    return release.page(notFoundPath, language)?.answer(request, reply.code(404));
  });
}
