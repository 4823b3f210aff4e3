import { isLoadFailure, type LiveRemote } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { LoadFailure } from '../frame/load-failure.tsx';
import { useSite } from '../site-context.ts';
import { reportFailure } from './report-failure.ts';
import { reloadOrRetry } from './use-newer-release.ts';

/** Takes the place of a remote's page that failed to load or to render. With no remote, the frame itself has failed. */
export function RemoteFailure({ remote }: { remote?: LiveRemote }) {
  const { t } = useTranslation();
  const { releaseId, shellVersion } = useSite();
  const error = useRouteError();
  const location = useLocation();
  const navigate = useNavigate();

  useEffect(
    () => reportFailure(remote ?? { name: 'shell', version: shellVersion }, error),
    [remote, shellVersion, error],
  );

  const retry = () => reloadOrRetry(releaseId, () => navigate(location, { replace: true }));

  return <LoadFailure text={t(isLoadFailure(String(error)) ? 'failure.text' : 'failure.crashText')} onRetry={retry} />;
}
