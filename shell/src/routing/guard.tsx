import { successMessageMs } from '@brace/contract';
import { forgetReturnAddress, rememberReturnAddress } from '@brace/shared-ui/host';
import { returnAddress, useAuth, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useEffect, useState } from 'react';
import { createPath, Navigate, useLocation, useNavigate } from 'react-router-dom';
import { LoadFailure } from '../frame/load-failure.tsx';
import { PageSkeleton } from '../frame/page-skeleton.tsx';
import { type Access, admits, landmarks } from './admission.ts';

interface GuardProps {
  access: Access;
  children: ReactNode;
}

/** Give it the route's path as its key: the guards remember how the visitor arrived. */
export function Guard({ access, children }: GuardProps) {
  if (access.guard === 'guest') return <GuestsOnly>{children}</GuestsOnly>;
  if (access.guard === 'public') return <Everybody>{children}</Everybody>;
  return <MembersOnly access={access}>{children}</MembersOnly>;
}

function Admitted({ children }: Pick<GuardProps, 'children'>) {
  useEffect(forgetReturnAddress, []);
  return children;
}

function Everybody({ children }: Pick<GuardProps, 'children'>) {
  const { user, justLoggedOut, hasLoginEnded } = useAuth();
  const [seen, setSeen] = useState({ userId: user?.id, leavers: 0 });
  if (user?.id !== seen.userId && !hasLoginEnded)
    setSeen({ userId: user?.id, leavers: seen.leavers + (seen.userId ? 1 : 0) });

  // The flag in the address has done its work once the page has been loaded with it, or somebody has logged in again.
  const [query, setQuery] = useSearchParams();
  useEffect(() => {
    if (justLoggedOut || !query.has('logged_out')) return;
    query.delete('logged_out');
    setQuery(query, { replace: true, preventScrollReset: true });
  }, [justLoggedOut, query, setQuery]);

  // The key empties the page's forms when their user logs out, in whichever tab.
  return <Admitted key={seen.leavers}>{children}</Admitted>;
}

function GuestsOnly({ children }: Pick<GuardProps, 'children'>) {
  const status = useAuth((auth) => auth.status);
  const userId = useAuth((auth) => auth.user?.id);
  const navigate = useNavigate();
  const [wasGuest, setWasGuest] = useState(false);
  if (!wasGuest && (status === 'guest' || status === 'unreachable')) setWasGuest(true);

  useEffect(() => {
    if (!userId) return;
    // Somebody who has just signed in gets a moment to read that it worked.
    const timer = setTimeout(
      () => navigate(returnAddress(userId) ?? landmarks.dashboard, { replace: true }),
      wasGuest ? successMessageMs : 0,
    );
    return () => clearTimeout(timer);
  }, [userId, wasGuest, navigate]);

  return userId && !wasGuest ? <PageSkeleton /> : children;
}

function MembersOnly({ access, children }: GuardProps) {
  const { t } = useTranslation();
  const { status, user, justLoggedOut, refreshUser } = useAuth();
  const [lastUserId, setLastUserId] = useState<string>();
  if (user && user.id !== lastUserId) setLastUserId(user.id);
  const isLeavingByLogout = justLoggedOut && lastUserId !== undefined;

  if (status === 'unknown' || isLeavingByLogout) return <PageSkeleton />;
  if (status === 'unreachable') return <LoadFailure text={t('failure.session')} onRetry={refreshUser} />;
  if (!user) return <ToLogin lastUserId={lastUserId} />;
  if (!admits(access, user)) return access.right ? <UnlessPromoted /> : <Navigate to={landmarks.dashboard} replace />;
  // The key throws away whatever the page held of another account.
  return <Admitted key={user.id}>{children}</Admitted>;
}

/** The stored role may be out of date. If the new one admits the user, the guard shows the page in place of this. */
function UnlessPromoted() {
  const [isCurrent, setIsCurrent] = useState(false);
  const refreshUser = useAuth((auth) => auth.refreshUser);

  useEffect(() => void refreshUser().then(() => setIsCurrent(true)), [refreshUser]);
  return isCurrent ? <Navigate to={landmarks.dashboard} replace /> : <PageSkeleton />;
}

function ToLogin({ lastUserId }: { lastUserId?: string }) {
  const address = createPath(useLocation());
  const navigate = useNavigate();

  useEffect(() => {
    rememberReturnAddress(address, lastUserId);
    navigate(landmarks.login, { replace: true });
  }, [address, lastUserId, navigate]);

  return <PageSkeleton />;
}
