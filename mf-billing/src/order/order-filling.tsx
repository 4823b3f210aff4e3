import type { Slots } from '@brace/contract';
import { ButtonLink, Card } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function OrderPanel({ orderNumber }: Slots['order.panels']) {
  const { t } = useTranslation();

  return (
    <Card title={t('forOrder', { orderNumber })}>
      <ButtonLink to={`/dashboard/billing/${orderNumber}`} variant="secondary">
        {t('open')}
      </ButtonLink>
    </Card>
  );
}
