import type { Slots } from '@brace/contract';
import { Card, IconTile, QueryError, SkeletonRows, StaleNotice, WaitingRows } from '@brace/shared-ui';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { CircleCheck } from 'lucide';
import { useWaitingRows, type WaitingQuery } from './use-waiting.ts';
import styles from './waiting-card.module.css';

type WaitingCardProps = Slots['dashboard.waiting'] & {
  query: WaitingQuery;
  /** Hides what a remote's rows would push down, for as long as they are loading. */
  holdsWhatFollows: boolean;
};

export function WaitingCard({ query, addToCount, holdsWhatFollows }: WaitingCardProps) {
  const { t } = useTranslation();
  const rows = useWaitingRows(query.data ?? []);

  return (
    <Card title={t('waiting.title')} className={clsx(styles.card, holdsWhatFollows && styles.holding)}>
      <div className={styles.sources}>
        <div>
          {query.isPending && <SkeletonRows count={1} />}
          {!query.isPending && !query.data && <QueryError message={t('waiting.failed')} query={query} />}
          {query.data && <StaleNotice query={query} />}
          <WaitingRows rows={rows} addToCount={addToCount} />
        </div>
        <Slot name="dashboard.waiting" addToCount={addToCount} />
      </div>
      <p className={styles.nothing}>
        <IconTile icon={CircleCheck} />
        {t('waiting.nothing')}
      </p>
    </Card>
  );
}
