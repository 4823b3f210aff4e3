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
import { startTransition, useEffect, useState } from 'react';
import styles from './history.module.css';
import { OrderDialog } from './order-dialog.tsx';
import { useFilters } from './use-filters.ts';

const ordersAtOnce = 50;

let lastShown = { filtersKey: '', count: ordersAtOnce };

/** The way back from an order finds as many orders as were shown. Other filters start again with the first ones. */
function useShownCount(filtersKey: string) {
  const [shown, setShown] = useState(lastShown);
  useEffect(() => {
    lastShown = shown;
  }, [shown]);
  if (shown.filtersKey !== filtersKey) setShown({ filtersKey, count: ordersAtOnce });

  const showMore = () => startTransition(() => setShown({ filtersKey, count: shown.count + ordersAtOnce }));
  return { shownCount: shown.count, showMore };
}

export function OrderHistory() {
  const { t } = useTranslation();
  const { date } = useFormat();
  const filters = useFilters();
  const orders = useOrders();
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));
  const [openId, setOpenId] = useState<string>();
  const { shownCount, showMore } = useShownCount(filters.key);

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
        key={filters.key}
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
          <Button variant="secondary" onClick={showMore}>
            {t('history.more', { shown: shownCount, total: matching.length })}
          </Button>
        </FormActions>
      )}
      {openOrder && <OrderDialog order={openOrder} onClosed={() => setOpenId(undefined)} />}
    </Stack>
  );
}
