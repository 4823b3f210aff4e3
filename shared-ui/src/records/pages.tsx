import { useTranslation } from '@brace/shared-ui/runtime';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Alert } from '../components/alert.tsx';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SkeletonRows } from '../components/skeleton.tsx';
import { errorKey } from '../data/error-catalogue.ts';
import { QueryError } from '../data/query-error.tsx';
import { StaleNotice } from '../data/stale-notice.tsx';
import styles from './lists.module.css';
import type { PagedList } from './record-queries.ts';

interface PagesProps<Row> {
  list: PagedList<Row>;
  /** Without an icon it is one quiet line, for a list among others. */
  empty: { title: string; hint?: string; icon?: IconNode };
  children: (rows: Row[]) => ReactNode;
}

/** The rows that have been loaded so far, and a button for the next page. */
export function Pages<Row>({ list, empty, children }: PagesProps<Row>) {
  const { t } = useTranslation();
  const { icon, title, hint } = empty;

  if (list.isPending) return <SkeletonRows count={3} />;
  if (!list.data) return <QueryError message={t('ui.records.failed')} query={list} />;
  // An empty list that could not be loaded anew must not say that nobody is waiting.
  if (list.data.length === 0 && list.isError) return <QueryError message={t('ui.records.failed')} query={list} />;
  if (list.data.length === 0)
    return icon ? <EmptyState icon={icon} title={title} hint={hint} /> : <p className={styles.detail}>{title}</p>;

  return (
    <div className={styles.pages} aria-busy={list.isPlaceholderData}>
      {children(list.data)}
      <StaleNotice query={list} />
      {list.isFetchNextPageError && <Alert tone="error">{t(errorKey(list.error))}</Alert>}
      {list.hasNextPage && (
        <Button variant="secondary" onClick={() => list.isFetchingNextPage || list.fetchNextPage()}>
          {t('ui.records.more')}
        </Button>
      )}
    </div>
  );
}
