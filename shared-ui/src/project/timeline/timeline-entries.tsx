import type { Delivery, ThreadMessage } from '@brace/contract';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode, Ref } from 'react';
import { Badge } from '../../components/badge.tsx';
import { LongList } from '../../components/long-list.tsx';
import type { Side } from '../../data/side.ts';
import { Content } from '../content.tsx';
import { DeliveryEntry } from './delivery-entry.tsx';
import { Entry, useEntryWords } from './entry.tsx';
import styles from './timeline.module.css';
import type { TimelineEvent, Update } from './timeline-events.ts';

/** An entry's actions are drawn again only when its record or the language changes. */
export interface EntryOptions {
  side: Side;
  /** A delivery whose content the page shows elsewhere. */
  featuredDeliveryId?: string;
  renderMessageActions?: (message: ThreadMessage) => ReactNode;
  renderUpdateActions?: (update: Update) => ReactNode;
  renderDeliveryActions?: (delivery: Delivery) => ReactNode;
}

interface TimelineEntriesProps extends EntryOptions {
  events: TimelineEvent[];
  newestUnread: { id?: string; ref: Ref<HTMLLIElement> };
}

export function TimelineEntries({ events, newestUnread, ...options }: TimelineEntriesProps) {
  const { t } = useTranslation();
  const words = useEntryWords();
  const viewerId = useAuth((auth) => auth.user?.id);

  const messageEntry = (message: ThreadMessage, isNewestUnread: boolean) => (
    <Entry
      ref={isNewestUnread ? newestUnread.ref : undefined}
      words={words}
      author={{ side: message.author, name: message.authorName, isViewer: message.authorId === viewerId }}
      at={message.createdAt}
      badges={
        options.side === 'client' && message.isUnread && <Badge colour="blue">{t('ui.project.timeline.unread')}</Badge>
      }
      actions={options.renderMessageActions?.(message)}
    >
      <Content text={message.message} attachments={message.attachments} />
    </Entry>
  );

  const updateEntry = (update: Update) => (
    <Entry
      words={words}
      author={{ side: 'staff' }}
      at={update.publishDate}
      title={t('ui.project.timeline.update', { title: update.title })}
      actions={options.renderUpdateActions?.(update)}
    >
      <Content text={update.description} attachments={update.attachments} />
    </Entry>
  );

  const rows = events.map((event) => ({
    event,
    isNewestUnread: event.id === newestUnread.id,
    isFeatured: event.id === options.featuredDeliveryId,
  }));

  function entryOf({ event, isNewestUnread, isFeatured }: (typeof rows)[number]) {
    if (event.kind === 'message') return messageEntry(event.message, isNewestUnread);
    if (event.kind === 'update') return updateEntry(event.update);
    return <DeliveryEntry event={event} isFeatured={isFeatured} renderActions={options.renderDeliveryActions} />;
  }

  return (
    <LongList
      as="ol"
      label={t('ui.project.timeline.title')}
      className={styles.entries}
      items={rows}
      keyOf={({ event }) => `${event.kind} ${event.id}`}
      draw={entryOf}
    />
  );
}
