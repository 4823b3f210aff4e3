import { Button, ButtonLink, useSend, write } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { clearNotice, showNotice } from '../card/auth-notice.tsx';

/** For the invited account, once it is logged in. */
export function JoinButton({ token, onFailed }: { token: string; onFailed: (error: unknown) => void }) {
  const { t } = useTranslation();
  const refreshUser = useAuth((auth) => auth.refreshUser);
  const [hasJoined, setHasJoined] = useState(false);

  const joining = useSend<void>({
    send(_nothing, call) {
      clearNotice();
      // Also after a failure: a try whose answer was lost may have changed the company.
      return write('POST /api/company/join', { body: { token } }, call).finally(refreshUser);
    },
    onSent() {
      setHasJoined(true);
      showNotice('success', 'join.joined');
    },
    onFailed,
  });

  if (hasJoined) {
    return (
      <ButtonLink to="/dashboard" size="large">
        {t('confirm.continue')}
      </ButtonLink>
    );
  }
  return (
    <Button size="large" isBusy={joining.isSending} busyLabel={t('ui.working')} onClick={() => joining.send()}>
      {t('join.submit')}
    </Button>
  );
}
