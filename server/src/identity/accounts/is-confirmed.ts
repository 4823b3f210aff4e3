import type { Account } from '../../platform/records/account.ts';
import { readLive } from '../../site/releases/live-pointer.ts';
import { loadRelease } from '../../site/releases/release.ts';
import type { ReleaseStorage } from '../../site/releases/storage.ts';

export const confirmPath = '/confirm-email';

// A release never changes, and its file holds every page, so it is read once.
let lastRelease: { id: string; hasPage: boolean } | undefined;

/** Packages stay live after the server is upgraded, and older ones have no page for the link. */
export async function canConfirm(storage: ReleaseStorage): Promise<boolean> {
  const live = await readLive(storage.database);
  if (!live) return false;
  if (live.id === lastRelease?.id) return lastRelease.hasPage;

  const release = await loadRelease(storage, live.id);
  if (!release) return false;
  const hasPage = release.site.remotes.some(({ routes }) => routes.some(({ path }) => path === confirmPath));
  lastRelease = { id: live.id, hasPage };
  return hasPage;
}

/** While nobody can confirm an address, all count as confirmed. */
export async function isConfirmed(storage: ReleaseStorage, account: Pick<Account, 'unconfirmedSince'>) {
  return account.unconfirmedSince === null || !(await canConfirm(storage));
}
