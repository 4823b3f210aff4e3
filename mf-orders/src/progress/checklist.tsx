import { type ChecklistItem, hasOrderEnded, type Order } from '@brace/contract';
import {
  Card,
  Checkbox,
  errorCode,
  errorKey,
  joinFacts,
  QueryError,
  StaleNotice,
  useFormat,
  useSend,
  write,
} from '@brace/shared-ui';
import type { useChecklist } from '@brace/shared-ui/project';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import styles from './checklist.module.css';

function Item({ item: { id, title, doneAt, doneBy }, isClosed }: { item: ChecklistItem; isClosed: boolean }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const [isWanted, setIsWanted] = useState(false);
  const tick = useSend({
    send: (isDone: boolean, call) =>
      write('PATCH /api/checklist-items/:id', { params: { id }, body: { isDone } }, call),
  });
  const isTicked = tick.isSending ? isWanted : doneAt !== null;

  function toggle() {
    if (tick.isSending) return;
    setIsWanted(!isTicked);
    tick.send(!isTicked);
  }

  const explain = (error: unknown) => t(errorCode(error) === 'orderEnded' ? 'checklist.ended' : errorKey(error));

  return (
    <li>
      <Checkbox
        checked={isTicked}
        disabled={isClosed}
        onChange={toggle}
        label={<bdi className={isTicked ? styles.done : styles.open}>{title}</bdi>}
        hint={doneAt && <p className={styles.who}>{joinFacts([doneBy, date(doneAt)])}</p>}
        error={tick.failure === undefined ? undefined : explain(tick.failure)}
      />
    </li>
  );
}

/** What the founders need from the client. Until they have asked for something, there is no card. */
export function Checklist({ order, query }: { order: Order; query: ReturnType<typeof useChecklist> }) {
  const { t } = useTranslation();
  const isClosed = hasOrderEnded(order);
  if (query.data?.length === 0) return null;

  return (
    <Card id="checklist" title={t('checklist.title')}>
      <StaleNotice query={query} />
      {query.data ? (
        <ul className={styles.items}>
          {query.data.map((item) => (
            <Item key={item.id} item={item} isClosed={isClosed} />
          ))}
        </ul>
      ) : (
        <QueryError message={t('checklist.failed')} query={query} />
      )}
    </Card>
  );
}
