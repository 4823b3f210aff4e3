import type { Delivery, OrderDetail, ThreadMessage } from '@brace/contract';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { MessagesSquare } from 'lucide';
import type { ReactNode } from 'react';
import { Alert } from '../../components/alert.tsx';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { SkeletonRows } from '../../components/skeleton.tsx';
import { errorKey } from '../../data/error-catalogue.ts';
import { QueryError } from '../../data/query-error.tsx';
import { StaleNotice } from '../../data/stale-notice.tsx';
import { FormActions } from '../../forms/form-actions.tsx';
import { useMarkSeen } from '../../sending/use-mark-seen.ts';
import { write } from '../../sending/write.ts';
import { Content } from '../content.tsx';
import { type ProjectProps, useDeliveries, useMessages } from '../project-queries.ts';
import { DeliveryEntry } from './delivery-entry.tsx';
import { Entry } from './entry.tsx';
import styles from './timeline.module.css';
import { type TimelineEvent, timelineEvents, type Update } from './timeline-events.ts';

interface TimelineProps extends ProjectProps {
  order: ProjectProps['order'] & Pick<OrderDetail, 'news'>;
  emptyHint?: string;
  /** A delivery whose content the page shows elsewhere. */
  featuredDeliveryId?: string;
  renderMessageActions?: (message: ThreadMessage) => ReactNode;
  renderUpdateActions?: (update: Update) => ReactNode;
  renderDeliveryActions?: (delivery: Delivery) => ReactNode;
}

function EarlierButton({ messages }: { messages: ReturnType<typeof useMessages> }) {
  const { t } = useTranslation();
  if (!messages.hasNextPage) return null;

  return (
    <>
      {messages.isFetchNextPageError && <Alert tone="error">{t(errorKey(messages.error))}</Alert>}
      <FormActions>
        <Button
          variant="secondary"
          isBusy={messages.isFetchingNextPage}
          busyLabel={t('ui.loading')}
          onClick={() => messages.fetchNextPage()}
        >
          {t('ui.project.timeline.earlier')}
        </Button>
      </FormActions>
    </>
  );
}

/** An order's messages, updates and deliveries, newest first. */
export function Timeline(props: TimelineProps) {
  const {
    order,
    side,
    emptyHint,
    featuredDeliveryId,
    renderMessageActions,
    renderUpdateActions,
    renderDeliveryActions,
  } = props;
  const { t } = useTranslation();
  const viewerId = useAuth((auth) => auth.user?.id);
  const messages = useMessages(props);
  const deliveries = useDeliveries(props);

  const isUnread = (message: ThreadMessage) => side === 'client' && message.isUnread;
  const newestUnread = messages.data?.find(isUnread);
  const unreadRef = useMarkSeen(newestUnread?.id, (messageId, call) =>
    write(
      'POST /api/orders/:orderNumber/messages/seen',
      { params: { orderNumber: order.orderNumber }, body: { messageId } },
      call,
    ),
  );

  function entryOf(event: TimelineEvent) {
    const key = `${event.kind} ${event.id}`;

    if (event.kind === 'message') {
      const { message } = event;
      return (
        <Entry
          key={key}
          ref={message === newestUnread ? unreadRef : undefined}
          author={{ side: message.author, name: message.authorName, isViewer: message.authorId === viewerId }}
          at={event.at}
          badges={isUnread(message) && <Badge colour="blue">{t('ui.project.timeline.unread')}</Badge>}
          actions={renderMessageActions?.(message)}
        >
          <Content text={message.message} attachments={message.attachments} />
        </Entry>
      );
    }

    if (event.kind === 'update') {
      const { update } = event;
      return (
        <Entry
          key={key}
          author={{ side: 'staff' }}
          at={event.at}
          title={t('ui.project.timeline.update', { title: update.title })}
          actions={renderUpdateActions?.(update)}
        >
          <Content text={update.description} attachments={update.attachments} />
        </Entry>
      );
    }

    return (
      <DeliveryEntry
        key={key}
        event={event}
        isFeatured={event.id === featuredDeliveryId}
        renderActions={renderDeliveryActions}
      />
    );
  }

  if (messages.isPending || deliveries.isPending) return <SkeletonRows count={2} />;

  // The updates come with the order, so they show even if the rest has failed.
  const failed = [messages, deliveries].filter(({ data }) => !data);
  const retry = () => Promise.all(failed.map((query) => query.refetch()));
  const events = timelineEvents({
    messages: messages.data ?? [],
    hasEarlierMessages: messages.hasNextPage,
    updates: order.news,
    deliveries: deliveries.data ?? [],
  });

  return (
    <div className={styles.timeline}>
      {failed[0] && (
        <QueryError message={t('ui.project.timeline.failed')} query={{ error: failed[0].error, refetch: retry }} />
      )}
      <StaleNotice query={messages} />
      {events.length > 0 && <ol aria-label={t('ui.project.timeline.title')}>{events.map(entryOf)}</ol>}
      {events.length === 0 && !failed[0] && (
        <EmptyState icon={MessagesSquare} title={t('ui.project.timeline.empty')} hint={emptyHint} />
      )}
      <EarlierButton messages={messages} />
    </div>
  );
}
