import type { Slots } from '@brace/contract';
import { ButtonLink, Card, Muted, StaleNotice } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { RequestList } from './request-list.tsx';
import styles from './support.module.css';
import { useSupportRequests } from './support-calls.ts';

export default function OrderRequests({ orderNumber }: Slots['order.panels']) {
  const { t } = useTranslation();
  const requests = useSupportRequests(orderNumber);

  return (
    <Card title={t('support.ofOrder')}>
      <StaleNotice query={requests} />
      {requests.isPending || requests.data?.length === 0 ? (
        <Muted>{t(requests.isPending ? 'ui.loading' : 'support.noneOfOrder')}</Muted>
      ) : (
        <RequestList requests={requests} />
      )}
      <ButtonLink to={`/dashboard/support?order=${orderNumber}`} variant="quiet" className={styles.newRequest}>
        {t('support.askAboutOrder')}
      </ButtonLink>
    </Card>
  );
}
