import { Card, Stack } from '@brace/shared-ui';
import { FilteredList, Pages, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ReceiptText } from 'lucide';
import { InvoiceRows, OfferRows } from '../documents/rows.tsx';

const views = ['attention', 'draft', 'open', 'paid', 'credited'] as const;

/** One search serves both lists. */
export function MoneyLists() {
  const { t } = useTranslation();
  const options = views.map((value) => ({ value, label: t(`statuses.${value}`) }));
  const filters = useListFilters({ status: { label: t('ui.facts.status'), options } });
  const invoices = usePagedList('/api/staff/invoices', { query: filters.values }, 10);
  const offers = usePagedList('/api/staff/offers', { query: { search: filters.values.search } }, 5);

  const noInvoices = { icon: ReceiptText, title: t('invoices.empty'), hint: t('money.emptyHint') };

  return (
    <Stack>
      <FilteredList
        title={t('invoices.title')}
        list={invoices}
        filters={filters}
        searchHint={t('money.searchHint')}
        empty={noInvoices}
      >
        {(rows) => <InvoiceRows side="staff" namesClient invoices={rows} />}
      </FilteredList>
      <Card title={t('offers.title')}>
        <Pages list={offers} empty={{ title: t(filters.values.search ? 'ui.records.noMatch' : 'offers.empty') }}>
          {(rows) => <OfferRows side="staff" namesClient offers={rows} />}
        </Pages>
      </Card>
    </Stack>
  );
}
