import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { InvoiceRows, OfferRows } from '../documents/rows.tsx';

const pageSize = 5;

/** The invoices of one order or one client, and under them its offers, if it has any. */
export function PanelLists({ of: query }: { of: { orderNumber: string } | { clientId: string } }) {
  const { t } = useTranslation();
  const invoices = usePagedList('/api/staff/invoices', { query }, pageSize);
  const offers = usePagedList('/api/staff/offers', { query }, pageSize);

  return (
    <>
      <Pages list={invoices} empty={{ title: t('invoices.empty') }}>
        {(rows) => <InvoiceRows side="staff" invoices={rows} />}
      </Pages>
      {(offers.isError || Boolean(offers.data?.length)) && (
        <Pages list={offers} empty={{ title: t('offers.empty') }}>
          {(rows) => <OfferRows side="staff" offers={rows} />}
        </Pages>
      )}
    </>
  );
}
