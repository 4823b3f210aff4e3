import type { Delivery, StaffOrderDetail } from '@brace/contract';
import {
  Button,
  Card,
  FormActions,
  hasDraft,
  joinFacts,
  Muted,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  UserText,
  useDayFormat,
  useFormat,
} from '@brace/shared-ui';
import { DeliveryBadge, DeliveryContent, useDeliveries } from '@brace/shared-ui/project';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { DeliveryDialog, deliveryFormName } from './delivery-dialog.tsx';
import styles from './project.module.css';

function Latest({ delivery }: { delivery: Delivery }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { day, deadline } = useDayFormat();
  const { title, isFinal, status, deliveredBy, deliveredAt, acceptBy, objection, acceptance } = delivery;

  return (
    <Stack isTight>
      <div>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <Muted>{joinFacts([isFinal && t('ui.project.delivery.final'), deliveredBy, dateAndTime(deliveredAt)])}</Muted>
      </div>
      <DeliveryContent delivery={delivery} />
      {status === 'open' && <Muted>{t('deliveries.deadline', { day: deadline(acceptBy) })}</Muted>}
      {objection && (
        <div className={styles.objection}>
          <Muted>{t('deliveries.objected', { name: objection.name, when: dateAndTime(objection.at) })}</Muted>
          <UserText>{objection.message}</UserText>
        </div>
      )}
      {acceptance && (
        <Muted>{t(`deliveries.accepted.${acceptance.way}`, { name: acceptance.name, day: day(acceptance.on) })}</Muted>
      )}
    </Stack>
  );
}

/** The latest delivery and what became of it. The earlier ones are in the timeline. */
export function Deliveries({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const deliveries = useDeliveries({ order, side: 'staff' });
  const [isDelivering, setIsDelivering] = useState(() => hasDraft(deliveryFormName(order.orderNumber)));
  const latest = deliveries.data?.[0];
  const isRunning = order.status === 'inProgress';

  // The dialog outlasts its button, to say so when the order has ended in the meantime.
  if (!isRunning && !isDelivering && !latest && !deliveries.isError) return null;
  return (
    <Card title={t('deliveries.title')} aside={latest && <DeliveryBadge delivery={latest} />}>
      <Stack>
        <StaleNotice query={deliveries} />
        {deliveries.isPending && <SkeletonRows count={1} />}
        {deliveries.isLoadingError && <QueryError message={t('deliveries.failed')} query={deliveries} />}
        {deliveries.data?.length === 0 && <Muted>{t('deliveries.empty')}</Muted>}
        {latest && <Latest delivery={latest} />}
        {isRunning && (
          <FormActions>
            <Button variant="secondary" onClick={() => setIsDelivering(true)}>
              {t('deliveries.make')}
            </Button>
          </FormActions>
        )}
      </Stack>
      {isDelivering && <DeliveryDialog order={order} latest={latest} onClosed={() => setIsDelivering(false)} />}
    </Card>
  );
}
