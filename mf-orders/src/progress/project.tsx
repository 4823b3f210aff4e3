import type { OrderDetail } from '@brace/contract';
import { Alert, Card, QueryError, SkeletonRows, Stack, StaleNotice } from '@brace/shared-ui';
import { CancellationNotice, OrderFacts } from '@brace/shared-ui/orders';
import { CoverFacts, MessageForm, Secrets, Timeline, useChecklist, useDeliveries } from '@brace/shared-ui/project';
import { Slot, useLocation, useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import { OpenDelivery } from '../deliveries/open-delivery.tsx';
import { useDeliveryAnswer } from '../deliveries/use-delivery-answer.ts';
import { BeforeStart } from './before-start.tsx';
import { Board } from './board.tsx';
import { Checklist } from './checklist.tsx';
import { emptyReason } from './empty-reason.ts';
import styles from './project.module.css';
import { Targets } from './targets.tsx';
import type { useOrder } from './use-order.ts';

interface ProjectProps {
  order: OrderDetail;
  query: ReturnType<typeof useOrder>;
}

interface PartsProps extends ProjectProps {
  deliveries: ReturnType<typeof useDeliveries>;
  checklist: ReturnType<typeof useChecklist>;
}

/** The router looked for the address's anchor before the data had come. Back has restored a position of its own. */
function useLateAnchor(): void {
  const { hash } = useLocation();
  useEffect(() => {
    if (scrollY === 0) document.getElementById(hash.slice(1))?.scrollIntoView({ block: 'nearest' });
  }, [hash]);
}

function Parts({ order, query, deliveries, checklist }: PartsProps) {
  const { t } = useTranslation();
  const answer = useDeliveryAnswer(deliveries.data ?? []);
  const isPending = order.status === 'pending';
  const isJustPlaced = useLocation().state?.justPlaced && isPending;
  const slotProps = { orderNumber: order.orderNumber, category: order.category, status: order.status };
  useLateAnchor();

  return (
    <div className={styles.project}>
      <div className={styles.main}>
        <Stack>
          <StaleNotice query={query.isRefetchError ? query : deliveries} />
          <CancellationNotice order={order} />
          {isJustPlaced && <Alert tone="success">{t('newOrder.placed')}</Alert>}
          <Slot name="order.waiting" {...slotProps} />
          {deliveries.data ? (
            <OpenDelivery deliveries={deliveries.data} answer={answer} />
          ) : (
            <Card>
              <QueryError message={t('delivery.failed')} query={deliveries} />
            </Card>
          )}
          {(order.warrantyUntil || order.supportUntil) && (
            <Card title={t('ui.project.cover.title')}>
              <CoverFacts order={order} />
            </Card>
          )}
          {order.category === 'pentest' && (
            <Slot name="order.test" {...slotProps}>
              <Targets order={order} />
            </Slot>
          )}
          <BeforeStart order={order} />
        </Stack>
      </div>
      <div className={styles.side}>
        <Stack>
          <Checklist order={order} query={checklist} />
          <Board order={order} />
          <Secrets order={order} side="client" />
        </Stack>
      </div>
      <Card id="conversation" title={t('ui.project.timeline.title')} className={styles.main}>
        <Stack>
          <MessageForm order={order} side="client" />
          <Timeline
            order={order}
            side="client"
            featuredDeliveryId={answer.shown[0]?.id}
            emptyHint={t(`progress.whyNoUpdates.${emptyReason(order)}`)}
          />
        </Stack>
      </Card>
      <div className={styles.side}>
        <Stack>
          <Card title={t('progress.details')}>
            <OrderFacts
              order={order}
              facts={['number', 'service', 'tier', 'price', 'plannedStart', 'started', 'plannedEnd', 'description']}
            />
          </Card>
          <Slot name="order.panels" {...slotProps} />
        </Stack>
      </div>
    </div>
  );
}

/** All that is on an order. */
export function Project({ order, query }: ProjectProps) {
  const deliveries = useDeliveries({ order, side: 'client' });
  const checklist = useChecklist({ order, side: 'client' });

  // These two come first on the page, so they would push the rest down as they arrive.
  if (!deliveries.isFetched || !checklist.isFetched) {
    return (
      <Card>
        <SkeletonRows count={4} />
      </Card>
    );
  }
  return <Parts order={order} query={query} deliveries={deliveries} checklist={checklist} />;
}
