import type { MailReport, StuckMail } from '@brace/contract';
import { Alert, Badge, Button, type Call, Card, FormActions, Stack, useFormat, useSend, write } from '@brace/shared-ui';
import { QuestionDialog, Refusal, Row, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';

/** Without an id it tries all stuck mail again. */
function retry(id: string | undefined, call: Call) {
  if (id) return write('POST /api/staff/mail/:id/retry', { params: { id } }, call);
  return write('POST /api/staff/mail/retry', {}, call);
}

interface RetryButtonProps {
  mailId?: string;
  onOutcome: (refusal?: unknown) => void;
  children: string;
}

function RetryButton({ mailId, onOutcome, children }: RetryButtonProps) {
  const { send } = useSend<void>({
    send: (_nothing, call) => retry(mailId, call),
    onSent: () => onOutcome(),
    onFailed: onOutcome,
  });

  return (
    <Button variant="secondary" onClick={() => send()}>
      {children}
    </Button>
  );
}

function StuckList({ stuck, stuckCount }: MailReport) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const [discarded, setDiscarded] = useState<StuckMail>();
  const [refusal, setRefusal] = useState<unknown>();

  return (
    <Card title={t('mail.stuck')} aside={<Badge colour="red">{String(stuckCount)}</Badge>}>
      <Stack>
        <Refusal error={refusal} />
        {stuckCount > 1 && (
          <FormActions>
            <RetryButton onOutcome={setRefusal}>{t('mail.retryAll')}</RetryButton>
          </FormActions>
        )}
        <ul>
          {stuck.map((mail) => (
            <Row
              key={mail.id}
              title={mail.subject}
              details={[mail.recipient, dateAndTime(mail.createdAt), t(`mail.${mail.status}`), mail.lastError]}
            >
              <RetryButton mailId={mail.id} onOutcome={setRefusal}>
                {t('mail.retry')}
              </RetryButton>
              <Button variant="secondary" onClick={() => setDiscarded(mail)}>
                {t('mail.discard')}
              </Button>
            </Row>
          ))}
        </ul>
      </Stack>
      {discarded && (
        <QuestionDialog
          title={t('mail.discardQuestion')}
          confirmLabel={t('mail.discard')}
          onConfirm={(call) => write('DELETE /api/staff/mail/:id', { params: { id: discarded.id } }, call)}
          onClosed={() => setDiscarded(undefined)}
        >
          <p>{t('mail.discardText', { recipient: discarded.recipient, subject: discarded.subject })}</p>
        </QuestionDialog>
      )}
    </Card>
  );
}

/** Nothing, while mail gets out and replies come in. */
export function MailTrouble() {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const report = usePolledData('/api/staff/mail', {}).data;
  if (!report) return null;

  return (
    <>
      {!report.isConfigured && (
        <Alert tone="info" detail={t('mail.howToConfigure')}>
          {t('mail.notConfigured')}
        </Alert>
      )}
      {report.mailboxFailure && (
        <Alert tone="error" detail={report.mailboxFailure.lastError}>
          {t('mail.mailboxFails', { since: dateAndTime(report.mailboxFailure.since) })}
        </Alert>
      )}
      {report.stuckCount > 0 && <StuckList {...report} />}
    </>
  );
}
