import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import { previewOfLink, previewPrefix } from '../releases/previews.ts';
import { loadRelease } from '../releases/release.ts';
import type { ReleaseStorage } from '../releases/storage.ts';
import { withPreviewBadge } from './preview-badge.ts';
import { ServedRelease } from './served-release.ts';

const cookie = 'brace.preview';
const attributes = { path: '/', httpOnly: true, sameSite: 'lax' } as const;

/** A link sets a cookie, so that the preview has the site's own addresses and the viewer's own session. */
export async function previewRoutes(app: FastifyInstance, storage: ReleaseStorage): Promise<void> {
  app.addHook(
    'onRequest',
    async (_request, reply) => void reply.headers({ 'x-robots-tag': 'noindex', 'cache-control': 'no-store' }),
  );

  app.get(`${previewPrefix}/leave`, (_request, reply) => reply.clearCookie(cookie, attributes).redirect('/'));

  app.get<{ Params: { token: string } }>(`${previewPrefix}/:token`, async ({ params: { token } }, reply) => {
    if (!(await previewOfLink(storage, token)))
      throw new ApiError(404, 'notFound', 'This preview link is wrong or has expired.');
    return reply.setCookie(cookie, token, attributes).redirect('/');
  });
}

/** Gives the function that finds the preview which a request's cookie opens, if any. */
export function previewFinder(storage: ReleaseStorage) {
  let latest: ServedRelease | undefined;

  return async (request: FastifyRequest, reply: FastifyReply): Promise<ServedRelease | undefined> => {
    const token = request.cookies[cookie];
    const preview = token && (await previewOfLink(storage, token));
    if (!preview) return undefined;

    reply.header('x-robots-tag', 'noindex');
    if (latest?.id === preview.releaseId) return latest;
    const release = await loadRelease(storage, preview.releaseId);
    latest = release && new ServedRelease(release, withPreviewBadge);
    return latest;
  };
}
