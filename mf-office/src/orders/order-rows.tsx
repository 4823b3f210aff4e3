import type { StaffOrder } from '@brace/contract';
import { useFormat } from '@brace/shared-ui';
import { OrderList } from '@brace/shared-ui/orders';
import { Link } from '@brace/shared-ui/runtime';
import { nameWithCompany } from '../clients/name-of.ts';
import { addressOf } from '../frame/addresses.ts';

export function OrderRows({ orders }: { orders: StaffOrder[] }) {
  const { date } = useFormat();

  return (
    <OrderList
      orders={orders}
      renderOpener={({ orderNumber }, title) => <Link to={addressOf.order(orderNumber)}>{title}</Link>}
      renderDetail={({ orderNumber, client, createdAt }) =>
        ` · ${orderNumber} · ${nameWithCompany(client)} · ${date(createdAt)}`
      }
    />
  );
}
