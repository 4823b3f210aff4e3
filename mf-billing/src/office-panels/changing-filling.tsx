import type { Slots } from '@brace/contract';
import { Alert } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { DepositCredited, isLiveDeposit } from '../documents/deposit-notice.tsx';

export default function DepositBeforeChange({ orderNumber, category, status, action }: Slots['office.order.changing']) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const invoices = usePolledData('/api/staff/invoices', { query: { orderNumber } });

  if (category === 'support') {
    if (action === 'start') return <Alert tone="info">{t('retainer.beforeStart')}</Alert>;
    return status === 'inProgress' && <Alert tone="info">{t('retainer.beforeCancel')}</Alert>;
  }
  if (!invoices.data) return invoices.isError && <Alert tone="error">{t('deposit.unknown')}</Alert>;
  const deposit = invoices.data.find(isLiveDeposit);

  if (action === 'start') {
    if (!deposit?.number) return <Alert tone="info">{t('deposit.notInvoiced')}</Alert>;
    const values = { number: deposit.number, amount: money(deposit.balanceCents) };
    return deposit.status === 'open' && <Alert tone="info">{t('deposit.unpaid', values)}</Alert>;
  }

  if (!deposit?.number) return null;
  if (status === 'pending') return <DepositCredited deposit={deposit} />;
  return <Alert tone="info">{t('deposit.stays', { number: deposit.number })}</Alert>;
}
