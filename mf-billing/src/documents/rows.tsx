import type { Invoice, Offer } from '@brace/contract';
import { type Side, Stack, useDayFormat } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { invoiceAddress, offerAddress } from '../addresses.ts';
import { RowAmount } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { addresseeOf } from './offer-document.tsx';
import { InvoiceBadge, OfferBadge, useInvoiceName, useOfferName } from './statuses.tsx';

interface RowsProps {
  side: Side;
  /** For a list across clients, which names each row's first. */
  namesClient?: boolean;
}

/** Each with what is left to pay or to pay back, and once it is settled with its total. */
export function InvoiceRows({ invoices, side, namesClient }: RowsProps & { invoices: Invoice[] }) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { day } = useDayFormat();
  const nameOf = useInvoiceName();

  function detailsOf(invoice: Invoice) {
    const { status, subject, issuedOn, paidCents, lateFeeCents } = invoice;
    return [
      ...(namesClient ? [nameOf(invoice), subject] : [subject, issuedOn && day(issuedOn)]),
      status === 'open' && paidCents > 0 && t('invoice.partPaid', { amount: money(paidCents) }),
      status === 'open' && lateFeeCents > 0 && t('invoice.withFees', { amount: money(lateFeeCents) }),
    ];
  }

  return (
    <ol>
      {invoices.map((invoice) => (
        <Row
          key={invoice.id}
          title={namesClient ? invoice.recipient.name : nameOf(invoice)}
          to={invoiceAddress(side, invoice)}
          details={detailsOf(invoice)}
        >
          <InvoiceBadge invoice={invoice} />
          <RowAmount cents={Math.abs(invoice.balanceCents) || invoice.totalCents} />
        </Row>
      ))}
    </ol>
  );
}

export function OfferRows({ offers, side, namesClient }: RowsProps & { offers: Offer[] }) {
  const { day } = useDayFormat();
  const nameOf = useOfferName();

  return (
    <ol>
      {offers.map((offer) => (
        <Row
          key={offer.id}
          title={namesClient ? addresseeOf(offer) : nameOf(offer)}
          to={offerAddress(side, offer)}
          details={namesClient ? [nameOf(offer), offer.title] : [offer.title, day(offer.sentOn)]}
        >
          <OfferBadge offer={offer} />
          <RowAmount cents={offer.totalCents} />
        </Row>
      ))}
    </ol>
  );
}

/** For a panel about one order or one client. */
export function BothRows({ side, invoices = [], offers = [] }: { side: Side; invoices?: Invoice[]; offers?: Offer[] }) {
  return (
    <Stack>
      {invoices.length > 0 && <InvoiceRows side={side} invoices={invoices} />}
      {offers.length > 0 && <OfferRows side={side} offers={offers} />}
    </Stack>
  );
}
