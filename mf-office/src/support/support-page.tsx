import { supportStatuses } from '@brace/contract';
import { FilteredList, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { LifeBuoy } from 'lucide';
import { SectionHeader } from '../frame/section-header.tsx';
import { RequestRows } from './request-rows.tsx';
import { Thread } from './thread.tsx';

function Requests() {
  const { t } = useTranslation();
  const options = supportStatuses.map((value) => ({ value, label: t(`ui.support.statuses.${value}`) }));
  const filters = useListFilters({ status: { label: t('ui.facts.status'), options } });
  const list = usePagedList('/api/staff/support-requests', { query: filters.values });

  return (
    <>
      <SectionHeader title={t('support.title')} />
      <FilteredList
        list={list}
        filters={filters}
        searchHint={t('support.searchHint')}
        empty={{ icon: LifeBuoy, title: t('support.empty') }}
      >
        {(requests) => <RequestRows requests={requests} />}
      </FilteredList>
    </>
  );
}

export default function SupportPage() {
  const id = useSearchParams()[0].get('request');
  return id ? <Thread key={id} id={id} /> : <Requests />;
}
