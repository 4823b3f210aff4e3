import { onRefusals } from '../http/request.ts';
import { endSession, loseSession, useAuth } from './auth-store.ts';
import { discardDrafts } from './draft-storage.ts';
import { listenToOtherTabs } from './other-tabs.ts';
import { deliverLogout, isLogoutPending } from './pending-logout.ts';
import { hasStoredUser, isRemembered, sessionMarker, storedUser } from './stored-session.ts';

async function restoreSession(): Promise<void> {
  if (isLogoutPending() || !sessionMarker()) {
    // A logout leaves no user behind, but a cookie that has run out does.
    endSession(hasStoredUser());
    return deliverLogout();
  }
  const user = storedUser();
  useAuth.setState(user ? { status: 'signedIn', user } : { status: 'unknown', user: null });
  if (!user || isRemembered()) await useAuth.getState().refreshUser();
}

/** Finds out who is signed in, and from then on keeps this tab in step with the server and the other tabs. */
export async function startSession(): Promise<void> {
  // An owner may have changed this member's role, which the guards and menus should then follow.
  onRefusals({ unauthorized: loseSession, roleForbidden: useAuth.getState().refreshUser });
  listenToOtherTabs({
    login: useAuth.getState().refreshUser,
    logout() {
      endSession();
      discardDrafts();
    },
  });
  addEventListener('online', () => (useAuth.getState().status === 'unreachable' ? restoreSession() : deliverLogout()));
  // A page that comes back from the browser's back-forward cache has missed what the other tabs said.
  addEventListener('pageshow', (event) => event.persisted && restoreSession());

  // The flag counts once. An entry with a state has been shown before, and a new login may have come since.
  const isFlagged = new URLSearchParams(location.search).has('logged_out') && !history.state;
  if (!isFlagged) return restoreSession();
  useAuth.setState({ status: 'guest' });
  return deliverLogout();
}
