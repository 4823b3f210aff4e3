import { BackLink } from '@brace/shared-ui';
import { LoadedRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SectionHeader } from './section-header.tsx';

interface RecordPageProps<Shown> {
  section: 'enquiries' | 'orders' | 'support' | 'clients';
  query: UseQueryResult<Shown>;
  children: (record: Shown) => ReactNode;
}

/** The way back to the list, and the record once it has loaded. */
export function RecordPage<Shown>({ section, ...record }: RecordPageProps<Shown>) {
  const { t } = useTranslation();

  return (
    <>
      <BackLink to={`/office/${section}`}>{t(`${section}.back`)}</BackLink>
      <LoadedRecord {...record} header={<SectionHeader title={t(`${section}.title`)} />} />
    </>
  );
}
