import type { Invoice } from '@brace/contract';
import { Alert, BackLink, fileUrl, Heading, RichText, Stack } from '@brace/shared-ui';
import { orderAddress } from '@brace/shared-ui/orders';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { Link, useLocation, useParams, useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { PdfButton } from '../documents/document-parts.tsx';
import { InvoiceDocument } from '../documents/invoice-document.tsx';
import { InvoiceLedger } from '../documents/invoice-ledger.tsx';
import { InvoiceBadge, useInvoiceName } from '../documents/statuses.tsx';
import { PaymentCard } from './payment-card.tsx';

/** Stripe's word usually arrives within seconds of its visitor. */
const afterCheckoutMs = 2000;

function Standing({ invoice, isBackFromCheckout }: { invoice: Invoice; isBackFromCheckout: boolean }) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { status, balanceCents, pendingCents } = invoice;

  if (balanceCents < 0) return <Alert tone="info">{t('pay.owedBack', { amount: money(-balanceCents) })}</Alert>;
  if (status === 'paid') return <Alert tone="success">{t('pay.settled')}</Alert>;
  if (status === 'credited') return <Alert tone="info">{t('pay.credited')}</Alert>;
  return (
    <>
      {/* Anybody can type that address, so it never says that anything is paid. */}
      {isBackFromCheckout && pendingCents === 0 && <Alert tone="info">{t('pay.awaitingStripe')}</Alert>}
      <PaymentCard invoice={invoice} />
    </>
  );
}

export default function InvoicePage() {
  const { t } = useTranslation();
  const nameOf = useInvoiceName();
  const { number = '' } = useParams();
  const { state, search } = useLocation();
  const isBackFromCheckout = new URLSearchParams(search).has('checkout');
  const query = useRecord(
    '/api/invoices/:number',
    { params: { number } },
    isBackFromCheckout ? afterCheckoutMs : undefined,
  );

  return (
    <>
      <BackLink to="/dashboard/invoices">{t('invoices.back')}</BackLink>
      <LoadedRecord query={query} header={<Heading title={t('invoice.kinds.other')} />}>
        {(invoice) => (
          <>
            <Heading
              title={nameOf(invoice)}
              subtitle={invoice.subject}
              badge={<InvoiceBadge invoice={invoice} />}
              action={<PdfButton url={fileUrl('/api/invoices/:number/pdf', { params: { number } })} />}
            />
            <Stack>
              {state?.isJustAccepted && invoice.status === 'open' && invoice.orderNumber && (
                <Alert tone="success">
                  <RichText
                    text={t('answer.accepted', { orderNumber: invoice.orderNumber })}
                    tags={{ link: <Link to={orderAddress('client', invoice.orderNumber)} /> }}
                  />
                </Alert>
              )}
              <Standing invoice={invoice} isBackFromCheckout={isBackFromCheckout} />
              <InvoiceLedger invoice={invoice} />
              <InvoiceDocument invoice={invoice} side="client" />
            </Stack>
          </>
        )}
      </LoadedRecord>
    </>
  );
}
