import { Card, Heading, isPlainId, StaleNotice } from '@brace/shared-ui';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { FormAndList } from '../layout/form-and-list.tsx';
import { RequestForm } from './request-form.tsx';
import { RequestList } from './request-list.tsx';
import { useSupportRequests } from './support-calls.ts';
import { SupportHours } from './support-hours.tsx';
import { Thread } from './thread.tsx';

function Requests({ orderNumber }: { orderNumber?: string }) {
  const { t } = useTranslation();
  const requests = useSupportRequests();

  return (
    <>
      <Heading title={t('support.title')} subtitle={t('support.subtitle')} />
      <FormAndList
        form={
          <Card title={t('support.newRequest')}>
            <RequestForm key={orderNumber} orderNumber={orderNumber} />
          </Card>
        }
        list={
          <Card title={t('support.yourRequests')}>
            <StaleNotice query={requests} />
            <RequestList requests={requests} />
          </Card>
        }
        // Whoever comes from an order has come to write.
        hasRecords={!orderNumber && Boolean(requests.data?.length)}
      >
        <SupportHours />
      </FormAndList>
    </>
  );
}

export default function SupportPage() {
  const [query] = useSearchParams();
  const requestId = query.get('request');
  const order = query.get('order') ?? '';

  if (requestId) return <Thread key={requestId} id={requestId} />;
  return <Requests orderNumber={isPlainId(order) ? order : undefined} />;
}
