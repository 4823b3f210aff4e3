import type { OrderDetail } from '@brace/contract';
import { Button, Card, FormActions, hasDraft, Stack } from '@brace/shared-ui';
import { AuthorisationFacts } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { TargetsForm, targetsFormName } from './targets-form.tsx';

/** What a penetration test may touch, and who allowed it. The client can change it until work starts. */
export function Targets({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const [isChanging, setIsChanging] = useState(() => hasDraft(targetsFormName(order)));
  const { authorisation } = order;
  const isPending = order.status === 'pending';
  if (!authorisation && !isPending) return null;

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
