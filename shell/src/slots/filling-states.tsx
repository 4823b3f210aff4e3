import { isLoadFailure, pageMarkers } from '@brace/contract';
import { Button, Card } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';
import { reloadOrRetry } from '../remotes/use-newer-release.ts';
import { useSite } from '../site-context.ts';
import styles from './fillings.module.css';

/** Longer than the wait for a file, so that this ends only what the filling itself waits for. */
const patienceMs = 15_000;

export function FillingPlaceholder() {
  const { t } = useTranslation();
  const [isOverdue, setIsOverdue] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setIsOverdue(true), patienceMs);
    return () => clearTimeout(timer);
  }, []);

  if (isOverdue) throw new Error(`A filling showed nothing for ${patienceMs / 1000} s.`);
  return (
    <div
      className={styles.placeholder}
      role="status"
      aria-label={t('ui.loading')}
      {...{ [pageMarkers.placeholder]: '' }}
    />
  );
}

export function FillingFailure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation();
  const { releaseId } = useSite();
  const [isRetrying, setIsRetrying] = useState(false);

  async function retry() {
    setIsRetrying(true);
    await reloadOrRetry(releaseId, onRetry);
    setIsRetrying(false);
  }

  return (
    <Card className={styles.failure}>
      <p role="status">{t(isLoadFailure(String(error)) ? 'failure.partText' : 'failure.partCrashText')}</p>
      <Button variant="secondary" isBusy={isRetrying} busyLabel={t('ui.loading')} onClick={retry}>
        {t('ui.retry')}
      </Button>
    </Card>
  );
}
