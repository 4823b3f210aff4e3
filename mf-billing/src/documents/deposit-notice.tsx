import type { Invoice } from '@brace/contract';
import { Alert } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';

export function isLiveDeposit({ kind, status }: Invoice): boolean {
  return kind === 'deposit' && status !== 'credited';
}

/** What cancelling before the start does to an issued deposit. Both sides read the same. */
export function DepositCredited({ deposit: { number, paidCents } }: { deposit: Invoice }) {
  const { t } = useTranslation();
  const { money } = useAmounts();

  return (
    <Alert tone="info">
      {t('deposit.credited', { number })} {paidCents > 0 && t('deposit.owedBack', { amount: money(paidCents) })}
    </Alert>
  );
}
