import { may } from '@brace/contract';
import { ButtonLink, Card, followMs, QueryError } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { retainerAddress } from '../addresses.ts';
import { RetainerSummaries } from './hours-meter.tsx';

/** Only a company that has a retainer asks this often. */
function RunningHours() {
  const { t } = useTranslation();
  const retainers = usePolledData('/api/retainers', {}, { everyMs: followMs }).data ?? [];
  const [only, second] = retainers;

  const details = only && !second && (
    <ButtonLink to={retainerAddress('client', only.orderNumber)} variant="quiet">
      {t('hours.details')}
    </ButtonLink>
  );
  return (
    <Card title={t('hours.title')} aside={details}>
      <RetainerSummaries side="client" retainers={retainers} />
    </Card>
  );
}

export default function DashboardHours() {
  const { t } = useTranslation();
  const query = usePolledData('/api/retainers', {}, { enabled: useAuth(({ user }) => may(user, 'projects')) });

  if (query.data) return query.data.length > 0 && <RunningHours />;
  return (
    query.isError && (
      <Card title={t('hours.title')}>
        <QueryError message={t('hours.failed')} query={query} />
      </Card>
    )
  );
}
