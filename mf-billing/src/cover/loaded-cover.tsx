import type { Coverage } from '@brace/contract';
import { QueryError, SkeletonRows } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LoadedProps {
  query: UseQueryResult<Coverage>;
  children: (coverage: Coverage) => ReactNode;
}

/** Who pays once that is known, and until then or without it the reason. */
export function LoadedCover({ query, children }: LoadedProps) {
  const { t } = useTranslation();
  if (query.data) return children(query.data);
  return query.isError ? <QueryError message={t('cover.failed')} query={query} /> : <SkeletonRows count={1} />;
}
