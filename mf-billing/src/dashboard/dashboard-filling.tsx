import { ButtonLink, Card } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function DashboardCard() {
  const { t } = useTranslation();

  return (
    <Card title={t('title')}>
      <ButtonLink to="/billing" variant="secondary">
        {t('open')}
      </ButtonLink>
    </Card>
  );
}
