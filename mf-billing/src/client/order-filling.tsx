import type { Slots } from '@brace/contract';
import { Card, QueryError } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { BothRows } from '../documents/rows.tsx';
import { useInvoices, useOffers } from './client-queries.ts';

export default function OrderInvoices({ orderNumber }: Slots['order.panels']) {
  const { t } = useTranslation();
  const invoices = useInvoices({ orderNumber });
  const offers = useOffers({ orderNumber });
  const failed = [invoices, offers].find((query) => query.isError && !query.data);
  if (!failed && !invoices.data?.length && !offers.data?.length) return null;

  return (
    <Card title={t('invoices.andOffers')}>
      {failed ? (
        <QueryError message={t('invoices.failed')} query={failed} />
      ) : (
        <BothRows side="client" invoices={invoices.data} offers={offers.data} />
      )}
    </Card>
  );
}
