import { may, type Retainer } from '@brace/contract';
import { ButtonLink, Card, followMs, QueryError } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { retainerAddress } from '../addresses.ts';
import { RetainerSummaries } from './hours-meter.tsx';

const hasAny = (retainers: Retainer[]) => retainers.length > 0;

function RunningHours({ retainers }: { retainers: Retainer[] }) {
  const { t } = useTranslation();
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
  const enabled = useAuth(({ user }) => may(user, 'projects'));
  const query = usePolledData('/api/retainers', {}, { enabled, everyMs: followMs, whenever: hasAny });

  if (query.data) return hasAny(query.data) && <RunningHours retainers={query.data} />;
  return (
    query.isError && (
      <Card title={t('hours.title')}>
        <QueryError message={t('hours.failed')} query={query} />
      </Card>
    )
  );
}
