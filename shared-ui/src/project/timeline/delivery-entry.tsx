import type { Delivery } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import { useDayFormat } from '../../format/use-day-format.ts';
import { Content } from '../content.tsx';
import { DeliveryBadge, DeliveryContent } from '../delivery.tsx';
import { Entry, useEntryWords } from './entry.tsx';
import styles from './timeline.module.css';
import type { TimelineEvent } from './timeline-events.ts';

interface DeliveryEntryProps {
  event: Extract<TimelineEvent, { delivery: unknown }>;
  /** The page shows its content elsewhere. */
  isFeatured: boolean;
  renderActions?: (delivery: Delivery) => ReactNode;
}

/** A delivery, or an answer to one. */
export function DeliveryEntry({ event, isFeatured, renderActions }: DeliveryEntryProps) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const words = useEntryWords();
  const { delivery, at } = event;
  const { title, status } = delivery;

  if (event.kind === 'objection') {
    const { name, message } = event.objection;
    return (
      <Entry
        words={words}
        author={{ side: 'client', name }}
        at={at}
        title={t('ui.project.timeline.objected', { title })}
      >
        <Content text={message} />
      </Entry>
    );
  }

  if (event.kind === 'acceptance') {
    const { way, name } = event.acceptance;
    const side = way === 'client' ? 'client' : 'staff';
    return (
      <Entry words={words} author={{ side, name }} at={at} title={t('ui.project.timeline.accepted', { title })}>
        {way === 'silence' && (
          <p className={styles.muted}>{t('ui.project.timeline.bySilence', { day: day(delivery.acceptBy) })}</p>
        )}
        {way === 'completion' && <p className={styles.muted}>{t('ui.project.timeline.byCompletion')}</p>}
      </Entry>
    );
  }

  // An answer has an entry of its own.
  const hasLapsed = status === 'replaced' || status === 'withdrawn';
  return (
    <Entry
      words={words}
      author={{ side: 'staff', name: delivery.deliveredBy }}
      at={at}
      title={t('ui.project.timeline.delivered', { title })}
      actions={renderActions?.(delivery)}
      badges={
        <>
          {delivery.isFinal && <Badge colour="grey">{t('ui.project.delivery.final')}</Badge>}
          {hasLapsed && <DeliveryBadge delivery={delivery} />}
        </>
      }
    >
      {!isFeatured && <DeliveryContent delivery={delivery} />}
    </Entry>
  );
}
