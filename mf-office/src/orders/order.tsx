import type { StaffOrderDetail } from '@brace/contract';
import { Card, Columns, joinFacts, Stack } from '@brace/shared-ui';
import {
  AuthorisationFacts,
  CancellationNotice,
  OrderFacts,
  StatusBadge,
  useOrderWords,
} from '@brace/shared-ui/orders';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { HistoryCard } from '../audit/history-card.tsx';
import { ClientCard } from '../clients/client-card.tsx';
import { useRecord } from '../data/staff-api.ts';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { Board } from './board.tsx';
import { OrderActions } from './order-actions.tsx';
import { Updates } from './updates.tsx';

function Targets({ order: { authorisation } }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();

  return (
    <Card title={t('ui.authorisation.title')}>
      {authorisation ? <AuthorisationFacts authorisation={authorisation} /> : <p>{t('refusals.notAuthorised')}</p>}
    </Card>
  );
}

export function Order({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const record = useRecord('/api/staff/orders/:orderNumber', { params: { orderNumber } });

  return (
    <RecordPage section="orders" query={record}>
      {(order) => (
        <>
          <SectionHeader
            title={words.title(order)}
            badge={<StatusBadge status={order.status} />}
            subtitle={joinFacts([order.orderNumber, order.client.name])}
            action={<OrderActions order={order} />}
          />
          <Columns>
            <Stack>
              <CancellationNotice order={order} />
              <Card title={t('record.details')}>
                <OrderFacts order={order} facts={['service', 'tier', 'price', 'created', 'started', 'description']} />
              </Card>
              {order.category === 'pentest' && <Targets order={order} />}
              <Slot
                name="office.order.panels"
                orderNumber={order.orderNumber}
                category={order.category}
                status={order.status}
                clientId={order.client.id}
              />
              {order.startedAt && !order.isEarlierWork && <Board order={order} />}
              {order.startedAt && <Updates order={order} />}
            </Stack>
            <Stack>
              <ClientCard client={order.client} />
              <HistoryCard filters={{ subjectId: order.orderNumber }} />
            </Stack>
          </Columns>
        </>
      )}
    </RecordPage>
  );
}
