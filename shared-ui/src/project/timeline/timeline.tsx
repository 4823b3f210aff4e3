import type { OrderDetail } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { MessagesSquare } from 'lucide';
import { startTransition, useState } from 'react';
import { Alert } from '../../components/alert.tsx';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { SkeletonRows } from '../../components/skeleton.tsx';
import { errorKey } from '../../data/error-catalogue.ts';
import { QueryError } from '../../data/query-error.tsx';
import { StaleNotice } from '../../data/stale-notice.tsx';
import { FormActions } from '../../forms/form-actions.tsx';
import { useMarkSeen } from '../../sending/use-mark-seen.ts';
import { write } from '../../sending/write.ts';
import { type ProjectProps, useDeliveries, useMessages } from '../project-queries.ts';
import styles from './timeline.module.css';
import { type EntryOptions, TimelineEntries } from './timeline-entries.tsx';
import { timelineEvents } from './timeline-events.ts';

const entriesAtOnce = 50;

interface TimelineProps extends EntryOptions {
  order: ProjectProps['order'] & Pick<OrderDetail, 'news'>;
  emptyHint?: string;
}

function EarlierButton({ messages, onClick }: { messages: ReturnType<typeof useMessages>; onClick: () => void }) {
  const { t } = useTranslation();

  return (
    <>
      {messages.isFetchNextPageError && <Alert tone="error">{t(errorKey(messages.error))}</Alert>}
      <FormActions>
        <Button variant="secondary" isBusy={messages.isFetchingNextPage} busyLabel={t('ui.loading')} onClick={onClick}>
          {t('ui.project.timeline.earlier')}
        </Button>
      </FormActions>
    </>
  );
}

/** An order's messages, updates and deliveries, newest first. */
export function Timeline({ order, emptyHint, ...options }: TimelineProps) {
  const { t } = useTranslation();
  const { side } = options;
  const messages = useMessages({ order, side });
  const deliveries = useDeliveries({ order, side });
  const [wantedCount, setWantedCount] = useState(entriesAtOnce);
  const [newestAtFirst, setNewestAtFirst] = useState<string>();

  const unreadId = messages.data?.find(({ isUnread }) => side === 'client' && isUnread)?.id;
  const unreadRef = useMarkSeen(unreadId, (messageId, call) =>
    write(
      'POST /api/orders/:orderNumber/messages/seen',
      { params: { orderNumber: order.orderNumber }, body: { messageId } },
      call,
    ),
  );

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
  if (newestAtFirst === undefined) setNewestAtFirst(events[0]?.at ?? '');
  // An entry that arrives must not push out the one that somebody is reading at the end.
  const arrivedCount = events.filter(({ at }) => newestAtFirst !== undefined && at > newestAtFirst).length;
  const shown = events.slice(0, arrivedCount + wantedCount);
  const hasEarlier = shown.length < events.length || messages.hasNextPage;

  function showEarlier() {
    const count = shown.length + entriesAtOnce;
    startTransition(() => setWantedCount(count - arrivedCount));
    if (count > events.length && messages.hasNextPage) void messages.fetchNextPage();
  }

  return (
    <div className={styles.timeline}>
      {failed[0] && (
        <QueryError message={t('ui.project.timeline.failed')} query={{ error: failed[0].error, refetch: retry }} />
      )}
      <StaleNotice query={messages} />
      {shown.length > 0 && (
        <TimelineEntries {...options} events={shown} newestUnread={{ id: unreadId, ref: unreadRef }} />
      )}
      {shown.length === 0 && !failed[0] && (
        <EmptyState icon={MessagesSquare} title={t('ui.project.timeline.empty')} hint={emptyHint} />
      )}
      {hasEarlier && <EarlierButton messages={messages} onClick={showEarlier} />}
    </div>
  );
}
