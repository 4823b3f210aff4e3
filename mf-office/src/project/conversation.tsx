import type { StaffOrderDetail, ThreadMessage } from '@brace/contract';
import { Button, Card, hasDraft, Stack, useFormat } from '@brace/shared-ui';
import { MessageForm, Timeline, useDeliveries } from '@brace/shared-ui/project';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { type Removal, RemovalDialog } from './removal-dialog.tsx';
import { UpdateDialog, updateFormName } from './update-dialog.tsx';
import { Settling } from './waiting-client.tsx';

export function Conversation({ order, showConversation }: { order: StaffOrderDetail; showConversation: () => void }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { orderNumber } = order;
  const latestDelivery = useDeliveries({ order, side: 'staff' }).data?.[0];
  const [isPosting, setIsPosting] = useState(() => hasDraft(updateFormName(orderNumber)));
  const [removal, setRemoval] = useState<Removal>();

  const nameOf = ({ authorName, createdAt }: ThreadMessage) =>
    t('conversation.messageOf', { name: authorName, when: dateAndTime(createdAt) });
  const remover = (entry: Removal) => (
    <Button variant="quiet" aria-label={`${t('editing.remove')}: ${entry.name}`} onClick={() => setRemoval(entry)}>
      {t('editing.remove')}
    </Button>
  );
  const poster = order.startedAt && (
    <Button variant="quiet" onClick={() => setIsPosting(true)}>
      {t('updates.write')}
    </Button>
  );

  return (
    <Card title={t('ui.project.timeline.title')} aside={poster}>
      <Stack>
        <Settling order={order} showConversation={showConversation} />
        <MessageForm order={order} side="staff" />
        <Timeline
          order={order}
          side="staff"
          featuredDeliveryId={latestDelivery?.id}
          renderMessageActions={(message) => remover({ list: 'messages', id: message.id, name: nameOf(message) })}
          renderDeliveryActions={({ id, title, status }) =>
            status !== 'accepted' && remover({ list: 'deliveries', id, name: title })
          }
          renderUpdateActions={({ id, title }) => remover({ list: 'news', id, name: title })}
        />
      </Stack>
      {isPosting && <UpdateDialog orderNumber={orderNumber} onClosed={() => setIsPosting(false)} />}
      {removal && <RemovalDialog orderNumber={orderNumber} removal={removal} onClosed={() => setRemoval(undefined)} />}
    </Card>
  );
}
