import { ButtonLink, Card, FormActions, Stack } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';

/** In place of the orders, for a member who does not see them. */
export function BillingRole() {
  const { t } = useTranslation();

  // No refusal would tell this member that their role has grown.
  useEffect(() => void useAuth.getState().refreshUser(), []);

  return (
    <Card title={t('overview.billing.title')}>
      <Stack>
        <p>{t('overview.billing.text')}</p>
        <FormActions>
          <ButtonLink to="/dashboard/settings" variant="secondary">
            {t('overview.billing.details')}
          </ButtonLink>
        </FormActions>
      </Stack>
    </Card>
  );
}
