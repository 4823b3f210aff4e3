import { useTranslation } from '@brace/shared-ui/runtime';
import { SearchX } from 'lucide';
import type { ComponentProps } from 'react';
import { Card } from '../components/card.tsx';
import { useRememberedFilters } from '../data/list-address.ts';
import { FilterFields } from './filter-fields.tsx';
import { Pages } from './pages.tsx';

type FilteredListProps<Row> = ComponentProps<typeof Pages<Row>> &
  ComponentProps<typeof FilterFields> & { title?: string };

/** A page's main list. The server does the searching, the filtering and the paging. */
export function FilteredList<Row>({ title, filters, searchHint, list, empty, children }: FilteredListProps<Row>) {
  const { t } = useTranslation();
  useRememberedFilters();
  const noMatch = { icon: SearchX, title: t('ui.records.noMatch'), hint: t('ui.records.noMatchHint') };

  return (
    <Card title={title}>
      <FilterFields filters={filters} searchHint={searchHint} />
      <Pages list={list} empty={filters.isNarrowed ? noMatch : empty}>
        {children}
      </Pages>
    </Card>
  );
}
