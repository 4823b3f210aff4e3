import { Button, ButtonLink, errorCode, useSend, write } from '@brace/shared-ui';
import { Link, useAuth, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { AuthCard } from '../card/auth-card.tsx';
import { showFailure, showNotice } from '../card/auth-notice.tsx';

/** Opening the link confirms nothing, because mail scanners open links too. */
export default function ConfirmEmailPage() {
  const { t } = useTranslation();
  const { user, refreshUser } = useAuth();
  const token = useSearchParams()[0].get('token') ?? '';
  const [isConfirmed, setIsConfirmed] = useState(false);

  const confirming = useSend<void>({
    send: (_nothing, call) => write('POST /api/account/confirm-email', { body: { token } }, call),
    onSent() {
      setIsConfirmed(true);
      showNotice('success', 'confirm.success');
      if (user) void refreshUser();
    },
    onFailed(error) {
      const isLinkWrong = errorCode(error) === 'invalidToken' || errorCode(error) === 'invalidInput';
      if (isLinkWrong) showNotice('error', 'confirm.expired');
      else if (errorCode(error) === 'emailTaken') showNotice('error', 'confirm.taken');
      else showFailure(error);
    },
  });

  return (
    <AuthCard
      title={t('confirm.title')}
      subtitle={t('confirm.subtitle')}
      footer={!isConfirmed && <Link to="/dashboard/settings">{t('confirm.newLink')}</Link>}
    >
      {isConfirmed ? (
        <ButtonLink to="/dashboard" size="large">
          {t('confirm.continue')}
        </ButtonLink>
      ) : (
        <Button
          size="large"
          isBusy={confirming.isSending}
          busyLabel={t('ui.working')}
          onClick={() => confirming.send()}
        >
          {t('confirm.submit')}
        </Button>
      )}
    </AuthCard>
  );
}
