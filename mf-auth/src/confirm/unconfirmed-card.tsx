import type { User } from '@brace/contract';
import { Alert, Button, Card, Stack, useErrorWords, useSend, write } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { ProofDialog } from '../second-factor/proof-dialog.tsx';
import { changeEmail } from '../settings/account-calls.ts';
import styles from '../settings/settings.module.css';

/** Asking for the present address again calls a change off. */
function CallOffButton({ email }: { email: string }) {
  const { t } = useTranslation();
  const refreshUser = useAuth((auth) => auth.refreshUser);
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        {t('confirm.callOff')}
      </Button>
      {isAsking && (
        <ProofDialog
          title={t('confirm.callOff')}
          send={(proof, call) => changeEmail({ ...proof, email }, call).then(refreshUser)}
          onClosed={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

/** The account's address waits for its link, or a new one does. */
export function UnconfirmedCard({ user: { email, pendingEmail } }: { user: User }) {
  const { t } = useTranslation();
  const explain = useErrorWords();
  const [isMailed, setIsMailed] = useState(false);
  const { send, isSending, failure } = useSend<void>({
    send: (_nothing, call) => write('POST /api/account/confirmation', {}, call),
    onSent: () => setIsMailed(true),
    onFailed: () => setIsMailed(false),
  });

  return (
    <Card title={t(pendingEmail ? 'confirm.pendingTitle' : 'confirm.title')}>
      <Stack isTight>
        <p className={styles.muted}>
          {pendingEmail ? t('confirm.pending', { email, pendingEmail }) : t('confirm.waiting', { email })}
        </p>
        {isMailed && <Alert tone="success">{t('confirm.mailed')}</Alert>}
        {failure !== undefined && <Alert tone="error">{explain(failure)}</Alert>}
        <Button variant="secondary" isBusy={isSending} busyLabel={t('ui.working')} onClick={() => send()}>
          {t('confirm.mailAgain')}
        </Button>
        {pendingEmail && <CallOffButton email={email} />}
      </Stack>
    </Card>
  );
}
