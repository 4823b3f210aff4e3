import { isLoadFailure } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { LoadFailure } from '../frame/load-failure.tsx';
import type { RemoteRoute } from '../routing/current-route.ts';
import { useSite } from '../site-context.ts';
import { reportFailure } from './report-failure.ts';
import { reloadIfOutdated } from './use-newer-release.ts';

/** Takes the place of a page that failed to load or to render. The frame and the other remotes go on working. */
export function RemoteFailure({ remote }: Pick<RemoteRoute, 'remote'>) {
  const { t } = useTranslation();
  const { releaseId } = useSite();
  const error = useRouteError();
  const location = useLocation();
  const navigate = useNavigate();

  useEffect(() => reportFailure(remote, error), [remote, error]);

  async function retry() {
    if (!(await reloadIfOutdated(releaseId))) await navigate(location, { replace: true });
  }

  return <LoadFailure text={t(isLoadFailure(String(error)) ? 'failure.text' : 'failure.crashText')} onRetry={retry} />;
}
