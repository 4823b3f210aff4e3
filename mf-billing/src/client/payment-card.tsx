import type { Invoice } from '@brace/contract';
import { isBeingDebited } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  FormActions,
  Icon,
  Muted,
  Stack,
  UserText,
  useDayFormat,
  useSend,
  write,
} from '@brace/shared-ui';
import { Refusal } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CreditCard } from 'lucide';
import { BigAmount } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './payment-card.module.css';

function PayOnline({ number }: { number: string }) {
  const { t } = useTranslation();
  const paying = useSend<void, { url: string }>({
    send: (_nothing, call) => write('POST /api/invoices/:number/checkout', { params: { number } }, call),
    // The content security policy lets no form lead to another site.
    onSent: ({ url }) => location.assign(url),
    leavesPage: true,
  });

  return (
    <>
      <FormActions>
        <Button isBusy={paying.isSending} busyLabel={t('ui.working')} onClick={() => paying.send()}>
          <Icon icon={CreditCard} size={18} />
          {t('pay.online')}
        </Button>
      </FormActions>
      <Refusal error={paying.failure} />
    </>
  );
}

function HowToPay({ invoice: { number, paymentInstructions, canPayOnline } }: { invoice: Invoice }) {
  const { t } = useTranslation();
  if (!paymentInstructions) return !canPayOnline && <p>{t('pay.ask')}</p>;

  return (
    <div className={styles.instructions}>
      <strong>{t(canPayOnline ? 'pay.orTransfer' : 'pay.how')}</strong>
      <UserText>{paymentInstructions}</UserText>
      <p>{t('pay.reference', { number })}</p>
    </div>
  );
}

/** For an open invoice. */
export function PaymentCard({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { day } = useDayFormat();
  const { number, kind, dueOn, daysUntilDue, nextLateFee, pendingCents } = invoice;

  function due() {
    const values = { day: day(dueOn ?? '') };
    if ((daysUntilDue ?? 0) < 0) return t('due.since', values);
    return kind === 'deposit' ? t('due.beforeStartAndBy', values) : t('due.by', values);
  }

  return (
    <Card title={t('pay.title')}>
      <Stack>
        <div>
          <BigAmount cents={invoice.balanceCents} />
          <p>{due()}</p>
          {nextLateFee && (daysUntilDue ?? 0) < 0 && (
            <Muted>
              {t('pay.nextFee', { amount: money(nextLateFee.amountCents), day: day(nextLateFee.chargedOn) })}
            </Muted>
          )}
        </div>
        {pendingCents > 0 && <Alert tone="info">{t('pay.debitUnderWay', { amount: money(pendingCents) })}</Alert>}
        {!isBeingDebited(invoice) && (
          <>
            {invoice.canPayOnline && number && <PayOnline number={number} />}
            <HowToPay invoice={invoice} />
          </>
        )}
      </Stack>
    </Card>
  );
}
