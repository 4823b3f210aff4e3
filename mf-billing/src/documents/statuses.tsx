import type { Invoice, Offer, OfferStatus } from '@brace/contract';
import { isBeingDebited } from '@brace/contract';
import { Badge, type BadgeColour } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';

/** "Deposit invoice INV-1001", or without a number for a draft. */
export function useInvoiceName(): (invoice: Invoice) => string {
  const { t } = useTranslation();
  return ({ kind, number }) => [t(`invoice.kinds.${kind}`), number].filter(Boolean).join(' ');
}

export function InvoiceBadge({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const { days } = useAmounts();
  const { status, balanceCents, daysUntilDue } = invoice;

  if (status === 'draft') return <Badge colour="yellow">{t('statuses.draft')}</Badge>;
  if (balanceCents < 0) return <Badge colour="blue">{t('statuses.owedBack')}</Badge>;
  if (isBeingDebited(invoice)) return <Badge colour="blue">{t('statuses.debitUnderWay')}</Badge>;
  if (daysUntilDue === null)
    return <Badge colour={status === 'paid' ? 'green' : 'grey'}>{t(`statuses.${status}`)}</Badge>;
  if (daysUntilDue < 0) return <Badge colour="red">{t('statuses.overdue', { days: days(-daysUntilDue) })}</Badge>;
  return <DueBadge inDays={daysUntilDue} />;
}

function DueBadge({ inDays }: { inDays: number }) {
  const { t } = useTranslation();
  const when = new Intl.RelativeTimeFormat(useLanguage(), { numeric: 'auto' }).format(inDays, 'day');
  return <Badge colour="grey">{t('statuses.due', { when })}</Badge>;
}

export function useOfferName(): (offer: Offer) => string {
  const { t } = useTranslation();
  return ({ isChangeRequest, number }) => t(isChangeRequest ? 'offer.changeName' : 'offer.name', { number });
}

const offerColours: Partial<Record<OfferStatus, BadgeColour>> = { open: 'yellow', accepted: 'green', declined: 'red' };

export function OfferBadge({ offer: { status } }: { offer: Offer }) {
  const { t } = useTranslation();
  return <Badge colour={offerColours[status] ?? 'grey'}>{t(`offer.statuses.${status}`)}</Badge>;
}
