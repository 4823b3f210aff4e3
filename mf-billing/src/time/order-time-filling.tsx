import type { Slots } from '@brace/contract';
import { Card, followMs, QueryError } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { RetainerSummaries } from '../retainers/hours-meter.tsx';
import { ClientTime, hasTimeToShow, useClientTime } from './client-time.tsx';

const seldomMs = 30_000;

function RetainerHours({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const query = usePolledData('/api/retainers', { query: { orderNumber } }, { everyMs: followMs });
  if (query.isPending || query.data?.length === 0) return null;

  return (
    <Card title={t('hours.title')}>
      {query.data ? (
        <RetainerSummaries side="client" retainers={query.data} />
      ) : (
        <QueryError message={t('hours.failed')} query={query} />
      )}
    </Card>
  );
}

function LoggedTime({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const list = useClientTime({ orderNumber }, seldomMs);

  return (
    hasTimeToShow(list) && (
      <Card title={t('time.logged')}>
        <ClientTime list={list} />
      </Card>
    )
  );
}

export default function OrderTime({ orderNumber, category, status }: Slots['order.panels']) {
  if (status === 'pending') return null;
  const Panel = category === 'support' ? RetainerHours : LoggedTime;
  return <Panel key={orderNumber} orderNumber={orderNumber} />;
}
