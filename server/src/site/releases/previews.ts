import { randomBytes } from 'node:crypto';
import { assetOrigins, type CreatedPreview, type NewPreview, type Preview, type SiteChange } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { PreviewRow } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';
import { dayMs, hourMs, instantAfter } from '../../platform/time/clock.ts';
import { affectedPages } from './affected-pages.ts';
import { loadManifests, markUsed } from './artifact-store.ts';
import { liveRelease } from './change-site.ts';
import { sizeChanges } from './download-sizes.ts';
import type { Cause } from './history.ts';
import { waitingLanguages } from './languages.ts';
import { switchLive } from './live-pointer.ts';
import { refuseLooseEnds } from './loose-ends.ts';
import { composeRelease } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

export const previewPrefix = '/_preview';

const lifetimeMs = { listed: 7 * dayMs, checked: hourMs };

function toPreview({ id, request, expiresAt }: PreviewRow): Preview {
  return { actor: '', commit: '', ...JSON.parse(request), id, expiresAt };
}

/** Composes stored packages with what is live now, which runs every check of the gate but the browser's. */
export async function createPreview(storage: ReleaseStorage, request: NewPreview): Promise<CreatedPreview> {
  const { database, clock } = storage;
  const live = await liveRelease(storage);
  await markUsed(database, request.packages, clock());
  const packages = { ...live.packages, ...request.packages };
  const released = Object.keys(request.packages);
  const { id: releaseId, site } = await composeRelease(storage, packages, live.site.settings);
  const manifests = await loadManifests(storage.files, packages);
  refuseLooseEnds(await loadManifests(storage.files, live.packages), manifests, released);

  const token = newToken();
  const row = {
    id: randomBytes(4).toString('hex'),
    tokenHash: hashToken(token),
    releaseId,
    baseReleaseId: live.id,
    request: JSON.stringify({ ...request, replaces: live.packages }),
    expiresAt: instantAfter(clock(), lifetimeMs[request.isListed ? 'listed' : 'checked']),
  };
  await database.insertInto('previews').values(row).execute();

  return {
    ...toPreview(row),
    path: `${previewPrefix}/${token}`,
    siteUrl: site.settings.url,
    assetOrigins: assetOrigins(site),
    ...affectedPages(manifests, released),
    apiLevel: Math.max(...manifests.map(({ apiLevel }) => apiLevel)),
    notes: waitingLanguages(manifests),
    sizes: await sizeChanges(storage.files, live.packages, request.packages),
  };
}

function openPreviews(database: Database, now: Date) {
  return database.selectFrom('previews').selectAll().where('expiresAt', '>', now.toISOString());
}

export async function listPreviews({ database, clock }: ReleaseStorage): Promise<Preview[]> {
  const rows = await openPreviews(database, clock()).orderBy('expiresAt', 'desc').execute();
  return rows.map(toPreview).filter(({ isListed }) => isListed);
}

export function previewOfLink({ database, clock }: ReleaseStorage, token: string): Promise<PreviewRow | undefined> {
  return openPreviews(database, clock()).where('tokenHash', '=', hashToken(token)).executeTakeFirst();
}

export async function findPreview({ database, clock }: ReleaseStorage, id: string) {
  const row = await openPreviews(database, clock()).where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError(404, 'notFound', `There is no preview ${id}, or it has expired.`);
  return { ...toPreview(row), releaseId: row.releaseId, baseReleaseId: row.baseReleaseId };
}

/** Only exactly what was checked goes live. If the site has changed since, the caller must preview and check again. */
export async function switchToPreview(
  storage: ReleaseStorage,
  preview: Awaited<ReturnType<typeof findPreview>>,
  cause: Omit<Cause, 'commit'>,
): Promise<SiteChange> {
  const live = await liveRelease(storage);
  const next = { id: preview.releaseId, packages: { ...live.packages, ...preview.packages } };
  const change =
    live.id === preview.baseReleaseId && (await switchLive(storage, live, next, { ...cause, commit: preview.commit }));
  if (!change) throw new ApiError(409, 'liveChanged', 'The live site has changed since this preview was made.');
  return change;
}
