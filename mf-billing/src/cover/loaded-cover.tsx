import type { Coverage } from '@brace/contract';
import { NotLoaded } from '@brace/shared-ui';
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
  return query.data ? children(query.data) : <NotLoaded message={t('cover.failed')} query={query} rows={1} />;
}
