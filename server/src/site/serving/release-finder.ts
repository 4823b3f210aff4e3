import type { FastifyReply, FastifyRequest } from 'fastify';
import { ignoreOutage } from '../../platform/faults/outage.ts';
import type { ReleaseStorage } from '../releases/storage.ts';
import type { LiveSite } from './live-site.ts';
import { previewFinder } from './preview-routes.ts';

export type ReleaseFinder = ReturnType<typeof releaseFinder>;

/** Gives the function that finds the release which a request is to see: its preview, or else the live one. */
export function releaseFinder(site: LiveSite, storage: ReleaseStorage) {
  const findPreview = previewFinder(storage);
  // A preview that cannot be looked up gives way to the live site.
  return async (request: FastifyRequest, reply: FastifyReply) =>
    (await findPreview(request, reply).catch(ignoreOutage)) ?? site.current();
}
