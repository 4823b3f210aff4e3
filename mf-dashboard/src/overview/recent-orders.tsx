import { may } from '@brace/contract';
import { ButtonLink, Card, EmptyState, QueryError, SkeletonRows } from '@brace/shared-ui';
import { OrderList, progressAddress, useOrders } from '@brace/shared-ui/orders';
import { Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { PackageOpen } from 'lucide';

const shownOrders = 3;

function Orders() {
  const { t } = useTranslation();
  const orders = useOrders(shownOrders);
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));

  if (orders.isPending) return <SkeletonRows count={shownOrders} />;
  if (!orders.data) return <QueryError message={t('overview.failed')} query={orders} />;
  if (orders.data.length === 0) {
    return (
      <EmptyState
        icon={PackageOpen}
        title={t('overview.empty')}
        hint={t(isOwner ? 'overview.emptyHint' : 'overview.ownerOrders')}
      >
        {isOwner && <ButtonLink to="/dashboard/new-order">{t('overview.createOrder')}</ButtonLink>}
      </EmptyState>
    );
  }
  return (
    <OrderList
      orders={orders.data}
      renderOpener={(order, title) => <Link to={progressAddress(order.orderNumber)}>{title}</Link>}
    />
  );
}

export function RecentOrders() {
  const { t } = useTranslation();
  const allOrders = (
    <ButtonLink to="/dashboard/orders" variant="quiet">
      {t('overview.allOrders')}
    </ButtonLink>
  );
  return (
    <Card title={t('overview.recentOrders')} aside={allOrders}>
      <Orders />
    </Card>
  );
}
