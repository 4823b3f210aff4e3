import { may } from '@brace/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  FormActions,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  useFormat,
} from '@brace/shared-ui';
import { OrderList, useOrders } from '@brace/shared-ui/orders';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { PackageOpen, SearchX } from 'lucide';
import { useState } from 'react';
import styles from './history.module.css';
import { OrderDialog } from './order-dialog.tsx';
import { useFilters } from './use-filters.ts';

const ordersAtOnce = 50;

export function OrderHistory() {
  const { t } = useTranslation();
  const { date } = useFormat();
  const filters = useFilters();
  const orders = useOrders();
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));
  const [openId, setOpenId] = useState<string>();
  const [shownCount, setShownCount] = useState(ordersAtOnce);

  if (orders.isPending) return <SkeletonRows count={4} />;
  if (!orders.data) return <QueryError message={t('history.failed')} query={orders} />;
  if (orders.data.length === 0) {
    return (
      <EmptyState icon={PackageOpen} title={t('history.empty')} hint={t('history.emptyHint')}>
        {isOwner && <ButtonLink to="/dashboard/new-order">{t('newOrder.title')}</ButtonLink>}
      </EmptyState>
    );
  }

  const matching = orders.data.filter(filters.matches);
  if (matching.length === 0) {
    return (
      <EmptyState icon={SearchX} title={t('history.noMatch')} hint={t('history.adjustFilters')}>
        <Button variant="secondary" onClick={() => filters.change({ status: '', service: '' })}>
          {t('history.clearFilters')}
        </Button>
      </EmptyState>
    );
  }

  const openOrder = matching.find((order) => order.id === openId);
  return (
    <Stack>
      <StaleNotice query={orders} />
      <OrderList
        orders={matching.slice(0, shownCount)}
        renderOpener={(order, title) => (
          <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(order.id)}>
            {title}
          </button>
        )}
        renderDetail={(order) => (
          <>
            {' · '}
            <span className={styles.detail}>{order.orderNumber}</span>
            {' · '}
            <span className={styles.detail}>{date(order.createdAt)}</span>
          </>
        )}
      />
      {matching.length > shownCount && (
        <FormActions>
          <Button variant="secondary" onClick={() => setShownCount(shownCount + ordersAtOnce)}>
            {t('history.more', { shown: shownCount, total: matching.length })}
          </Button>
        </FormActions>
      )}
      {openOrder && <OrderDialog order={openOrder} onClosed={() => setOpenId(undefined)} />}
    </Stack>
  );
}
