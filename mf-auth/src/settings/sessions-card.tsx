import {
  Alert,
  Badge,
  Button,
  Card,
  errorCode,
  errorKey,
  NotLoaded,
  Stack,
  useFormat,
  useSend,
} from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { endSessions, useSessions } from './account-calls.ts';
import styles from './settings.module.css';

function Sessions() {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const sessions = useSessions();
  const end = useSend({ send: endSessions });
  // A session that is gone already is what was wanted.
  const hasFailed = end.failure !== undefined && errorCode(end.failure) !== 'notFound';

  if (!sessions.data) return <NotLoaded message={t('settings.sessionsFailed')} query={sessions} rows={1} />;

  return (
    <Stack isTight>
      <ul className={styles.sessions}>
        {sessions.data.map(({ id, browser, system, createdAt, isCurrent }) => (
          <li key={id} className={styles.session}>
            <div>
              <strong>{[browser, system].filter(Boolean).join(' · ') || t('settings.unknownDevice')}</strong>
              <p className={styles.muted}>{t('settings.since', { time: dateAndTime(createdAt) })}</p>
            </div>
            {isCurrent ? (
              <Badge colour="green">{t('settings.thisDevice')}</Badge>
            ) : (
              <Button variant="quiet" disabled={end.isSending} onClick={() => end.send(id)}>
                {t('settings.endSession')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {hasFailed && <Alert tone="error">{t(errorKey(end.failure))}</Alert>}
      {sessions.data.length > 2 && (
        <Button variant="secondary" disabled={end.isSending} onClick={() => end.send(undefined)}>
          {t('settings.endOthers')}
        </Button>
      )}
    </Stack>
  );
}

export function SessionsCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('settings.sessions')}>
      <Sessions />
    </Card>
  );
}
