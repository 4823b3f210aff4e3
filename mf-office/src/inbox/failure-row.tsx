import type { InboxItem } from '@brace/contract';
import { Badge, Button, useFormat, useSend, write } from '@brace/shared-ui';
import { Refusal, Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Bug } from 'lucide';
import styles from './failure-row.module.css';

type FailureItem = Extract<InboxItem, { kind: 'failure' }>;

/** As plain text, with no links: the page and the message are whatever a browser has sent. */
function Report({ failure }: Pick<FailureItem, 'failure'>) {
  const { t } = useTranslation();
  const lines = [
    { name: t('failure.source'), value: failure.source },
    { name: t('failure.page'), value: failure.path },
    { name: t('failure.message'), value: failure.message },
    { name: t('failure.rollback'), value: failure.rollbackCommand },
  ].filter(({ value }) => value);

  return (
    <>
      <dl className={styles.report}>
        {lines.map(({ name, value }) => (
          <div key={name} className={styles.line}>
            <dt>{name}</dt>
            <dd>
              <code translate="no">{value}</code>
            </dd>
          </div>
        ))}
      </dl>
      {!failure.rollbackCommand && <p>{t('failure.noEarlier')}</p>}
    </>
  );
}

export function FailureRow({ item: { id, failure } }: { item: FailureItem }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const {
    send,
    isSending,
    failure: refusal,
  } = useSend<void>({
    send: (_nothing, call) => write('POST /api/staff/failures/:id/dismiss', { params: { id } }, call),
  });

  return (
    <Row
      icon={Bug}
      title={t('failure.title', { name: failure.package })}
      details={[
        t('failure.version', { version: failure.version }),
        t('failure.reports', { reports: failure.count }),
        t('failure.last', { when: dateAndTime(failure.lastAt) }),
      ]}
      below={
        <>
          <Report failure={failure} />
          <Refusal error={refusal} />
        </>
      }
    >
      <Badge colour="red">{t('inbox.urgent')}</Badge>
      <Button variant="secondary" isBusy={isSending} busyLabel={t('ui.working')} onClick={() => send()}>
        {t('failure.dismiss')}
      </Button>
    </Row>
  );
}
