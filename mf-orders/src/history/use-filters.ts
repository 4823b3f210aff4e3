import { categories, type Order, orderStatuses } from '@brace/contract';
import { useQueryParams } from '@brace/shared-ui';

/** The filters live in the address, so they survive a reload and the way back from an order. */
export function useFilters() {
  const [query, change] = useQueryParams();
  const status = orderStatuses.find((each) => each === query.get('status'));
  const service = categories.find((each) => each === query.get('service'));

  return {
    status,
    service,
    change,
    key: `${status} ${service}`,
    matches: (order: Order) => (!status || order.status === status) && (!service || order.category === service),
  };
}
