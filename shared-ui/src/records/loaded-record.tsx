import { useTranslation } from '@brace/shared-ui/runtime';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { Card } from '../components/card.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SkeletonRows } from '../components/skeleton.tsx';
import { errorCode } from '../data/error-catalogue.ts';
import { QueryError } from '../data/query-error.tsx';
import { StaleNotice } from '../data/stale-notice.tsx';

interface LoadedRecordProps<Shown> {
  /** The page's heading while there is no record to give it one. */
  header: ReactNode;
  query: UseQueryResult<Shown>;
  children: (record: Shown) => ReactNode;
}

function WithoutRecord({ query }: { query: UseQueryResult }) {
  const { t } = useTranslation();
  if (!query.isEnabled || errorCode(query.error) === 'notFound')
    return <EmptyState icon={SearchX} title={t('ui.records.notFound')} />;
  return <QueryError message={t('ui.records.recordFailed')} query={query} />;
}

/** The record once it has loaded, and until then or without it the reason. */
export function LoadedRecord<Shown>({ header, query, children }: LoadedRecordProps<Shown>) {
  if (query.data && errorCode(query.error) !== 'notFound') {
    return (
      <>
        <StaleNotice query={query} />
        {children(query.data)}
      </>
    );
  }
  return (
    <>
      {header}
      <Card>{query.isLoading ? <SkeletonRows count={4} /> : <WithoutRecord query={query} />}</Card>
    </>
  );
}
