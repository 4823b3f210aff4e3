import { BackLink, followMs, Heading } from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { ClientTime, useClientTime } from '../time/client-time.tsx';
import { RetainerView } from './retainer-view.tsx';

function MonthEntries({ filters }: { filters: Parameters<typeof useClientTime>[0] }) {
  return <ClientTime list={useClientTime(filters)} />;
}

export default function RetainerPage() {
  const { t } = useTranslation();
  const { orderNumber = '' } = useParams();
  const query = useRecord('/api/retainers/:orderNumber', { params: { orderNumber } }, followMs);

  return (
    <>
      <BackLink to="/dashboard">{t('retainer.back')}</BackLink>
      <LoadedRecord query={query} header={<Heading title={t('hours.title')} />}>
        {(retainer) => (
          <RetainerView side="client" retainer={retainer} entriesOf={(filters) => <MonthEntries filters={filters} />} />
        )}
      </LoadedRecord>
    </>
  );
}
