import { categories, orderStatuses } from '@brace/contract';
import { FilteredList, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { PackageOpen } from 'lucide';
import { SectionHeader } from '../frame/section-header.tsx';
import { ExportButton } from '../lists/export-button.tsx';
import { Order } from './order.tsx';
import { OrderRows } from './order-rows.tsx';

function Orders() {
  const { t } = useTranslation();
  const statuses = orderStatuses.map((value) => ({ value, label: t(`ui.statuses.${value}`) }));
  const services = categories.map((value) => ({ value, label: t(`ui.services.${value}`) }));
  const filters = useListFilters({
    status: { label: t('ui.facts.status'), options: statuses },
    category: { label: t('ui.facts.service'), options: services },
  });
  const list = usePagedList('/api/staff/orders', { query: filters.values });

  return (
    <>
      <SectionHeader title={t('orders.title')} action={<ExportButton list="orders" filters={filters.values} />} />
      <FilteredList
        list={list}
        filters={filters}
        searchHint={t('orders.searchHint')}
        empty={{ icon: PackageOpen, title: t('orders.empty') }}
      >
        {(orders) => <OrderRows orders={orders} />}
      </FilteredList>
    </>
  );
}

export default function OrdersPage() {
  const orderNumber = useSearchParams()[0].get('order');
  return orderNumber ? <Order key={orderNumber} orderNumber={orderNumber} /> : <Orders />;
}
