import type { StaffOrderDetail } from '@brace/contract';
import { Card, Columns, followMs, joinFacts, Stack } from '@brace/shared-ui';
import {
  AuthorisationFacts,
  CancellationNotice,
  OrderFacts,
  StatusBadge,
  useOrderWords,
} from '@brace/shared-ui/orders';
import { CoverFacts, Secrets } from '@brace/shared-ui/project';
import { useRecord } from '@brace/shared-ui/records';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { useRef } from 'react';
import { HistoryCard } from '../audit/history-card.tsx';
import { ClientCard } from '../clients/client-card.tsx';
import { nameWithCompany } from '../clients/name-of.ts';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { HeldMailNotices } from '../held-mail/held-mail-notices.tsx';
import { Checklist } from '../project/checklist.tsx';
import { Conversation } from '../project/conversation.tsx';
import { Deliveries } from '../project/deliveries.tsx';
import { WaitingNotice } from '../project/waiting-client.tsx';
import { RequestsCard } from '../support/requests-card.tsx';
import { Board } from './board.tsx';
import { OrderActions } from './order-actions.tsx';

function Targets({ order: { authorisation } }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();

  return (
    <Card title={t('ui.authorisation.title')}>
      {authorisation ? <AuthorisationFacts authorisation={authorisation} /> : <p>{t('refusals.notAuthorised')}</p>}
    </Card>
  );
}

function Panels({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const { orderNumber, client } = order;
  const slotProps = { orderNumber, category: order.category, status: order.status };
  const conversation = useRef<HTMLDivElement>(null);

  function showConversation() {
    conversation.current?.focus({ preventScroll: true });
    conversation.current?.scrollIntoView();
  }

  return (
    <Columns>
      <Stack>
        <CancellationNotice order={order} />
        <WaitingNotice order={order} showConversation={showConversation} />
        <HeldMailNotices notices={order.heldMail} />
        <Card title={t('record.details')}>
          <Stack>
            <OrderFacts
              order={order}
              facts={['service', 'tier', 'price', 'created', 'plannedStart', 'started', 'plannedEnd', 'description']}
            />
            <CoverFacts order={order} />
          </Stack>
        </Card>
        {order.category === 'pentest' && (
          <Slot name="office.order.test" {...slotProps}>
            <Targets order={order} />
          </Slot>
        )}
        <Slot name="office.order.panels" {...slotProps} clientId={client.id} />
        <Deliveries order={order} />
        {order.startedAt && !order.isEarlierWork && <Board order={order} />}
        <div ref={conversation} tabIndex={-1}>
          <Conversation order={order} showConversation={showConversation} />
        </div>
      </Stack>
      <Stack>
        <ClientCard client={client} />
        {!order.isEarlierWork && <Checklist order={order} />}
        <Secrets order={order} side="staff" />
        <RequestsCard clientId={client.id} orderNumber={orderNumber} canOpen={client.email !== ''} />
        <HistoryCard filters={{ subjectId: orderNumber }} />
      </Stack>
    </Columns>
  );
}

export function Order({ orderNumber }: { orderNumber: string }) {
  const words = useOrderWords();
  // Whatever the client adds moves the order's `updatedAt`, and the panels follow that.
  const record = useRecord('/api/staff/orders/:orderNumber', { params: { orderNumber } }, followMs);

  return (
    <RecordPage section="orders" query={record}>
      {(order) => (
        <>
          <SectionHeader
            title={words.title(order)}
            badge={<StatusBadge status={order.status} />}
            subtitle={joinFacts([order.orderNumber, nameWithCompany(order.client)])}
            action={<OrderActions order={order} />}
          />
          <Panels order={order} />
        </>
      )}
    </RecordPage>
  );
}
