import { sessionLifetimeMs, sessionMarkerCookie, type User } from '@brace/contract';
import { readCookie, writeCookie } from '../browser/cookies.ts';
import { storage } from '../browser/storage.ts';

export const storedUserKey = 'brace.user';

const keys = {
  user: storedUserKey,
  session: 'brace.session',
  timestamp: 'brace.sessionTimestamp',
  rememberMe: 'brace.rememberMe',
};

/** Names the session that the HttpOnly cookie holds, if there is one. */
export function sessionMarker(): string | undefined {
  return readCookie(sessionMarkerCookie);
}

export function dropSessionMarker(): void {
  writeCookie(sessionMarkerCookie, '', 0);
}

export function isRemembered(): boolean {
  return storage.persistent.get(keys.rememberMe) === 'true';
}

export function setRemembered(rememberMe: boolean): void {
  storage.persistent.set(keys.rememberMe, String(rememberMe));
}

function sessionStore() {
  return isRemembered() ? storage.persistent : storage.tab;
}

// Checked by hand, because the schema library would add its weight to every page.
function looksLikeUser(value: unknown): value is User {
  const user = value as Partial<User> | null;
  const texts = [user?.id, user?.firstName, user?.lastName, user?.role];
  return texts.every((text) => typeof text === 'string') && typeof user?.orders?.statistics?.totalSpent === 'number';
}

export function storeUser(user: User): void {
  const store = sessionStore();
  store.set(keys.user, JSON.stringify(user));
  store.set(keys.session, sessionMarker() ?? '');
  store.set(keys.timestamp, String(Date.now()));
}

/** The stored user, unless it has expired or belongs to a session other than the cookie's. */
export function storedUser(): User | undefined {
  const store = sessionStore();
  const user = store.getJson(keys.user);
  const isFresh = Date.now() - Number(store.get(keys.timestamp) ?? 0) < sessionLifetimeMs;
  return isFresh && store.get(keys.session) === sessionMarker() && looksLikeUser(user) ? user : undefined;
}

export function hasStoredUser(): boolean {
  return sessionStore().get(keys.user) !== undefined;
}

export function clearStoredSession(): void {
  for (const key of Object.values(keys)) {
    storage.persistent.remove(key);
    storage.tab.remove(key);
  }
}
