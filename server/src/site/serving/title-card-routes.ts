import { defaultLanguage, parseLanguage, sharingImageSize, textFor, titleCardsPath } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { rateWindowMs } from '../../platform/http/rate-limits.ts';
import type { Brand } from '../brand/artwork.ts';
import { imageHeaders } from '../brand/brand-routes.ts';
import { toPng } from '../brand/rasterise.ts';
import { titleCard } from '../brand/title-card.ts';
import type { ReleaseFinder } from './release-finder.ts';

/** Drawing holds the process up for a moment, and only link previews ask for these. */
const rateLimit = { max: 60, timeWindow: rateWindowMs };

/** The server draws them, and not the build, so that they follow the name, the logo and the colours. */
export async function titleCardRoutes(
  app: FastifyInstance,
  { brand, findRelease }: { brand: Brand; findRelease: ReleaseFinder },
): Promise<void> {
  const byTitle = new LRUCache<string, Buffer>({
    max: 40,
    ignoreFetchAbort: true,
    fetchMethod: (title) => toPng(titleCard(brand, title), sharingImageSize.width),
  });

  app.get<{ Params: { '*': string }; Querystring: { lang?: string } }>(
    `${titleCardsPath}/*`,
    { config: { rateLimit } },
    async (request, reply) => {
      const [, path] = /^(.*)\.png$/.exec(request.params['*']) ?? [];
      const release = await findRelease(request, reply);
      const found = textFor(
        release.articleTexts(`/${path}`) ?? {},
        parseLanguage(request.query.lang) ?? defaultLanguage,
      );
      if (!path || !found) return reply.callNotFound();

      // A preview's may show a draft's title, which no shared cache should keep.
      const privacy = reply.hasHeader('x-robots-tag') && { 'cache-control': 'no-store' };
      reply.headers({ ...imageHeaders, ...privacy }).type('image/png');
      return byTitle.fetch(found.text.title);
    },
  );
}
