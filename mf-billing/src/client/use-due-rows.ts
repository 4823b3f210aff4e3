import type { Invoice, Offer } from '@brace/contract';
import { isBeingDebited } from '@brace/contract';
import { joinFacts, useDayFormat, type WaitingRow } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { FileText, ReceiptText } from 'lucide';
import { invoiceAddress, offerAddress } from '../addresses.ts';
import { useAmounts } from '../amounts/use-amounts.ts';
import { useInvoiceName, useOfferName } from '../documents/statuses.tsx';
import { useInvoices, useOffers } from './client-queries.ts';

/** The invoices that are to be paid, soonest due first, and then the offers that wait for an answer. */
export function useDueRows(filter: { orderNumber?: string } = {}) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { deadline } = useDayFormat();
  const invoiceName = useInvoiceName();
  const offerName = useOfferName();
  const invoices = useInvoices({ ...filter, status: 'open' });
  const offers = useOffers({ ...filter, status: 'open' });

  function dueInWords({ kind, dueOn, daysUntilDue }: Invoice): string {
    const day = deadline(dueOn ?? '');
    if ((daysUntilDue ?? 0) < 0) return t('due.since', { day });
    return kind === 'deposit' ? t('due.beforeStart') : t('due.by', { day });
  }

  const invoiceRow = (invoice: Invoice): WaitingRow => ({
    id: invoice.id,
    icon: ReceiptText,
    title: t('due.pay', { amount: money(invoice.balanceCents), subject: invoice.subject }),
    detail: joinFacts([invoiceName(invoice), dueInWords(invoice)]),
    to: invoiceAddress('client', invoice),
    action: t('due.viewInvoice'),
  });

  const offerRow = (offer: Offer): WaitingRow => ({
    id: offer.id,
    icon: FileText,
    title: offer.title,
    detail: joinFacts([offerName(offer), t('due.answerBy', { day: deadline(offer.validUntil) })]),
    to: offerAddress('client', offer),
    action: t('due.readOffer'),
  });

  const toPay = invoices.data?.filter((invoice) => !isBeingDebited(invoice)).toReversed();
  return {
    rows: toPay && offers.data && [...toPay.map(invoiceRow), ...offers.data.map(offerRow)],
    failed: [invoices, offers].find((query) => query.isError && !query.data),
  };
}
