import { randomBytes } from 'node:crypto';
import {
  assetOrigins,
  type CreatedPreview,
  type Manifest,
  type NewPreview,
  type Preview,
  type SiteChange,
} from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { PreviewRow } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Redirect } from '../../platform/settings/redirects.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';
import { dayMs, hourMs, instantAfter } from '../../platform/time/clock.ts';
import { affectedPages } from './affected-pages.ts';
import { loadManifests, markUsed } from './artifact-store.ts';
import { liveRelease } from './change-site.ts';
import { checkAddresses } from './check-addresses.ts';
import { missingContentFiles, needsContentFiles } from './content-files.ts';
import { sizeChanges } from './download-sizes.ts';
import { hasDrafts } from './drafts.ts';
import type { Cause } from './history.ts';
import { waitingLanguages } from './languages.ts';
import { switchLive } from './live-pointer.ts';
import { refuseLooseEnds } from './loose-ends.ts';
import { Refusal } from './refusal.ts';
import { composeRelease } from './release.ts';
import { showDrafts } from './show-drafts.ts';
import type { ReleaseStorage } from './storage.ts';

export const previewPrefix = '/_preview';

const lifetimeMs = { listed: 7 * dayMs, checked: hourMs };

function toPreview({ id, request, expiresAt }: PreviewRow): Preview {
  return { actor: '', commit: '', ...JSON.parse(request), id, expiresAt };
}

async function refuseIncomplete({ files }: ReleaseStorage, manifests: Manifest[]): Promise<void> {
  for (const manifest of manifests.filter(needsContentFiles)) {
    const [missing] = await missingContentFiles(files, manifest);
    if (missing) throw new Refusal(`${missing} of ${manifest.name} is not in the release store. Release it again`);
  }
}

/** Composes stored packages with what is live now, which runs every check of the gate but the browser's. */
export async function createPreview(
  storage: ReleaseStorage,
  request: NewPreview,
  redirects: Redirect[] = [],
): Promise<CreatedPreview> {
  const { database, files, clock } = storage;
  const liveSite = await liveRelease(storage);
  const live = { release: liveSite, manifests: await loadManifests(files, liveSite.packages) };
  await markUsed(database, request.packages, clock());
  const packages = { ...liveSite.packages, ...request.packages };
  const released = Object.keys(request.packages);
  const manifests = await loadManifests(files, packages);
  const own = manifests.filter(({ name }) => released.includes(name));
  await refuseIncomplete(storage, own);

  const published = { release: await composeRelease(storage, packages, liveSite.site.settings), manifests };
  refuseLooseEnds(live.manifests, manifests, released);
  checkAddresses(live, published, released, redirects);

  // A preview that only the browser check opens is about to go live, so it must be what visitors will see.
  const draftsOf = request.isListed ? own.filter(hasDrafts).map(({ name }) => name) : [];
  const { release, manifests: shown, notes } = await showDrafts(storage, published, draftsOf, redirects);

  const token = newToken();
  const row = {
    id: randomBytes(4).toString('hex'),
    tokenHash: hashToken(token),
    releaseId: release.id,
    baseReleaseId: liveSite.id,
    request: JSON.stringify({ ...request, replaces: liveSite.packages }),
    expiresAt: instantAfter(clock(), lifetimeMs[request.isListed ? 'listed' : 'checked']),
  };
  await database.insertInto('previews').values(row).execute();

  return {
    ...toPreview(row),
    path: `${previewPrefix}/${token}`,
    siteUrl: release.site.settings.url,
    assetOrigins: assetOrigins(release.site),
    ...affectedPages(shown, live.manifests, released),
    apiLevel: Math.max(...manifests.map(({ apiLevel }) => apiLevel)),
    notes: [...waitingLanguages(manifests), ...notes],
    sizes: await sizeChanges(files, liveSite.packages, request.packages),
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
  const liveChanged = () => new ApiError(409, 'liveChanged', 'The live site has changed since this preview was made.');
  if (live.id !== preview.baseReleaseId) throw liveChanged();

  const packages = { ...live.packages, ...preview.packages };
  // A listed preview may show drafts, which never go live.
  const { id } = preview.isListed
    ? await composeRelease(storage, packages, live.site.settings)
    : { id: preview.releaseId };
  const change = await switchLive(storage, live, { id, packages }, { ...cause, commit: preview.commit });
  if (!change) throw liveChanged();
  return change;
}
