import { may, type OrderDetail } from '@brace/contract';
import { Button, Card, FormActions, hasDraft, Stack } from '@brace/shared-ui';
import { AuthorisationFacts } from '@brace/shared-ui/orders';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { TargetsForm, targetsFormName } from './targets-form.tsx';

/** What a penetration test may touch, and who allowed it. It stands in while no remote has the rules of engagement. */
export function Targets({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));
  const [isChanging, setIsChanging] = useState(() => hasDraft(targetsFormName(order)));
  const { authorisation } = order;
  const isPending = order.status === 'pending';
  if (!authorisation && !isPending) return null;

  if (!isOwner) {
    return (
      <Card title={t('ui.authorisation.title')}>
        <Stack>
          {authorisation && <AuthorisationFacts authorisation={authorisation} />}
          {isPending && <p>{t(authorisation ? 'targets.ownerChanges' : 'targets.ownerConfirms')}</p>}
        </Stack>
      </Card>
    );
  }

  return (
    <Card title={t('ui.authorisation.title')}>
      {authorisation && !isChanging ? (
        <Stack>
          <AuthorisationFacts authorisation={authorisation} />
          {isPending && (
            <FormActions>
              <Button variant="secondary" onClick={() => setIsChanging(true)}>
                {t('targets.change')}
              </Button>
            </FormActions>
          )}
        </Stack>
      ) : (
        <TargetsForm order={order} onDone={() => setIsChanging(false)} />
      )}
    </Card>
  );
}
