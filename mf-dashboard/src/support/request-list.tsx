import { EmptyState, NotLoaded, useFormat } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { RequestStatus } from '@brace/shared-ui/support';
import { MessagesSquare } from 'lucide';
import styles from './support.module.css';
import { threadAddress, type useSupportRequests } from './support-calls.ts';

export function RequestList({ requests }: { requests: ReturnType<typeof useSupportRequests> }) {
  const { t } = useTranslation();
  const { date } = useFormat();

  if (!requests.data) return <NotLoaded message={t('support.listFailed')} query={requests} rows={2} />;
  if (requests.data.length === 0)
    return <EmptyState icon={MessagesSquare} title={t('support.empty')} hint={t('support.emptyHint')} />;
  return (
    <ul className={styles.rows}>
      {requests.data.map(({ id, subject, updatedAt, ...request }) => (
        <li key={id} className={styles.row}>
          <Link to={threadAddress(id)} className={styles.subject}>
            <bdi>{subject}</bdi>
          </Link>
          <span className={styles.muted}>{date(updatedAt)}</span>
          <RequestStatus request={request} />
        </li>
      ))}
    </ul>
  );
}
