import { Card, useRememberedFilters } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type IconNode, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import type { PagedList } from '../data/staff-api.ts';
import { FilterFields } from './filter-fields.tsx';
import { Pages } from './pages.tsx';
import type { ListFilters } from './use-list-filters.ts';

interface FilteredListProps<Row> {
  list: PagedList<Row>;
  section: 'enquiries' | 'orders' | 'support' | 'clients';
  icon: IconNode;
  filters: ListFilters;
  children: (rows: Row[]) => ReactNode;
}

/** A section's main list. The server does the searching, the filtering and the paging. */
export function FilteredList<Row>({ list, section, icon, filters, children }: FilteredListProps<Row>) {
  const { t } = useTranslation();
  useRememberedFilters();
  const noMatch = { icon: SearchX, title: t('lists.noMatch'), hint: t('lists.noMatchHint') };

  return (
    <Card>
      <FilterFields filters={filters} searchHint={t(`${section}.searchHint`)} />
      <Pages list={list} empty={filters.isNarrowed ? noMatch : { icon, title: t(`${section}.empty`) }}>
        {children}
      </Pages>
    </Card>
  );
}
