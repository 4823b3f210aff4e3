import {
  defaultLanguage,
  type Language,
  languageCookieSeconds,
  languageKey,
  notFoundPath,
  parseLanguage,
  withoutTrailingSlash,
} from '@brace/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { destinationOf, findRedirect, type Redirect } from '../../platform/settings/redirects.ts';
import { isServerPath } from '../releases/check-routes.ts';
import type { ReleaseFinder } from './release-finder.ts';

/** `?lang=` wins and becomes the choice, also for a visitor without scripts. Then the cookie, then English. */
function chooseLanguage(
  offered: Language[],
  requested: Language | undefined,
  request: FastifyRequest,
  reply: FastifyReply,
): Language {
  const stored = parseLanguage(request.cookies[languageKey], offered);
  if (requested && requested !== stored) {
    reply.setCookie(languageKey, requested, { path: '/', maxAge: languageCookieSeconds, sameSite: 'lax' });
  }
  return requested ?? stored ?? defaultLanguage;
}

export async function pageRoutes(
  app: FastifyInstance,
  { findRelease, redirects }: { findRelease: ReleaseFinder; redirects: Redirect[] },
): Promise<void> {
  // These tell addresses apart by their query, as in `/?p=12`, so they go before the page at that path.
  const byQuery = redirects.filter(({ query }) => query.length > 0);

  // An open tab asks this, to learn that it is out of date.
  app.get('/api/release', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    return { id: (await findRelease(request, reply)).id };
  });

  app.get('/*', async (request, reply) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url) ?? [];
    if (isServerPath(path)) return reply.callNotFound();

    const release = await findRelease(request, reply);
    const requested = parseLanguage(new URLSearchParams(query).get('lang'), release.languages);
    // A feed's address alone says which language it is in.
    const feed = release.feed(path, requested ?? defaultLanguage);
    if (feed) return feed.answer(request, reply);

    const language = chooseLanguage(release.languages, requested, request, reply);
    const page = (await release.page(path, language)) ?? release.crawlerFile(path);
    const redirect = findRedirect(page ? byQuery : redirects, path, query);
    // Left to themselves, browsers keep a 301 for ever, and a mistaken one could not be taken back.
    if (redirect)
      return reply.header('cache-control', 'private, max-age=3600').redirect(destinationOf(redirect, query), 301);
    if (page) return page.answer(request, reply);

    const withoutSlash = withoutTrailingSlash(path);
    if (await release.page(withoutSlash, language)) return reply.redirect(withoutSlash + query, 301);
    return (await release.page(notFoundPath, language))?.answer(request, reply.code(404));
  });
}
