import { QueryError, SkeletonRows, useFormat } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { RequestStatus } from '@brace/shared-ui/support';
import type { ReactNode } from 'react';
import styles from './support.module.css';
import { threadAddress, type useSupportRequests } from './support-calls.ts';

interface RequestListProps {
  requests: ReturnType<typeof useSupportRequests>;
  /** The rows to keep room for while it loads. */
  expected: number;
  empty: ReactNode;
}

export function RequestList({ requests, expected, empty }: RequestListProps) {
  const { t } = useTranslation();
  const { date } = useFormat();

  if (requests.isPending) return <SkeletonRows count={expected} />;
  if (!requests.data) return <QueryError message={t('support.listFailed')} query={requests} />;
  if (requests.data.length === 0) return empty;
  return (
    <ul className={styles.rows}>
      {requests.data.map(({ id, subject, status, updatedAt }) => (
        <li key={id} className={styles.row}>
          <Link to={threadAddress(id)} className={styles.subject}>
            <bdi>{subject}</bdi>
          </Link>
          <span className={styles.muted}>{date(updatedAt)}</span>
          <RequestStatus status={status} />
        </li>
      ))}
    </ul>
  );
}
