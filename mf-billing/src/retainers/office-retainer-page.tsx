import { BackLink, Card, Heading } from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { LoadedCover } from '../cover/loaded-cover.tsx';
import { LogTimeForm } from '../time/log-time-form.tsx';
import { OfficeTime } from '../time/office-time.tsx';
import { RetainerView } from './retainer-view.tsx';

function LogTimeCard({ orderNumber }: { orderNumber: string }) {
  const { t } = useTranslation();
  const query = useRecord('/api/staff/orders/:orderNumber/cover', { params: { orderNumber } });

  return (
    <Card title={t('time.log')}>
      <LoadedCover query={query}>{(coverage) => <LogTimeForm on={{ orderNumber }} coverage={coverage} />}</LoadedCover>
    </Card>
  );
}

export default function OfficeRetainerPage() {
  const { t } = useTranslation();
  const { orderNumber = '' } = useParams();
  const query = useRecord('/api/staff/retainers/:orderNumber', { params: { orderNumber } });

  return (
    <>
      <BackLink to="/office/retainers">{t('retainers.back')}</BackLink>
      <LoadedRecord query={query} header={<Heading title={t('time.covers.retainer')} />}>
        {(retainer) => (
          <RetainerView side="staff" retainer={retainer} entriesOf={(filters) => <OfficeTime filters={filters} />}>
            <LogTimeCard orderNumber={retainer.orderNumber} />
          </RetainerView>
        )}
      </LoadedRecord>
    </>
  );
}
