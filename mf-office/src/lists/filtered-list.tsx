import { Card, useRememberedFilters } from '@brace/shared-ui';
import type { ListFilters, PagedList } from '@brace/shared-ui/records';
import { FilterFields, Pages } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type IconNode, SearchX } from 'lucide';
import type { ReactNode } from 'react';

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
  const noMatch = { icon: SearchX, title: t('ui.records.noMatch'), hint: t('ui.records.noMatchHint') };

  return (
    <Card>
      <FilterFields filters={filters} searchHint={t(`${section}.searchHint`)} />
      <Pages list={list} empty={filters.isNarrowed ? noMatch : { icon, title: t(`${section}.empty`) }}>
        {children}
      </Pages>
    </Card>
  );
}
