import type { Slots } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { IconNode } from 'lucide';
import { useId, useLayoutEffect } from 'react';
import { ButtonLink } from './button.tsx';
import { IconTile } from './icon.tsx';
import styles from './waiting-rows.module.css';

export interface WaitingRow {
  id: string;
  icon: IconNode;
  title: string;
  detail: string;
  /** The page on which it is dealt with, and the words on the button that leads there. */
  to: string;
  action: string;
  /** The card's one main action, which the dashboard gives to its own first row. */
  isMain?: boolean;
  isUrgent?: boolean;
}

function Row({ icon, title, detail, to, action, isMain, isUrgent }: WaitingRow) {
  const textId = useId();

  return (
    <li className={styles.row}>
      <IconTile icon={icon} isUrgent={isUrgent} />
      <div id={textId} className={styles.text}>
        <p className={styles.title}>{title}</p>
        <p className={styles.detail}>{detail}</p>
      </div>
      <ButtonLink
        to={to}
        variant={isMain ? 'primary' : 'secondary'}
        className={styles.action}
        aria-describedby={textId}
      >
        {action}
      </ButtonLink>
    </li>
  );
}

type WaitingRowsProps = Slots['dashboard.waiting'] & {
  /** `undefined` while they load, so that the card does not yet say that nothing waits. */
  rows: WaitingRow[] | undefined;
};

/** One remote's rows in the dashboard's "Waiting for you". They count for as long as they are shown. */
export function WaitingRows({ rows, addToCount }: WaitingRowsProps) {
  const { t } = useTranslation();
  const count = rows?.length ?? 0;
  useLayoutEffect(() => addToCount(count), [addToCount, count]);

  if (!rows) return <div role="status" aria-label={t('ui.loading')} />;
  if (count === 0) return null;
  return (
    <ul className={styles.rows}>
      {rows.map((row) => (
        <Row key={row.id} {...row} />
      ))}
    </ul>
  );
}
