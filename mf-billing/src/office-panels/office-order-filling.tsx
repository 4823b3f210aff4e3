import { type Invoice, type OrderBilling, orderPriceBasis, type Slots, type StaffOrder } from '@brace/contract';
import {
  Button,
  ButtonLink,
  Card,
  Facts,
  FormActions,
  hasDraft,
  Muted,
  NotLoaded,
  Stack,
  useFormat,
  useSend,
  write,
} from '@brace/shared-ui';
import { Refusal, useRecord } from '@brace/shared-ui/records';
import { useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { invoiceAddress } from '../addresses.ts';
import { useAmounts } from '../amounts/use-amounts.ts';
import { ConfirmOrderDialog, confirmFormName } from './confirm-dialog.tsx';
import { PanelLists } from './panel-lists.tsx';

function DraftButton({ orderNumber, kind }: { orderNumber: string; kind: 'deposit' | 'balance' }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const drafting = useSend<void, Invoice>({
    send: (_nothing, call) => write(`POST /api/staff/orders/:orderNumber/${kind}`, { params: { orderNumber } }, call),
    onSent: (draft) => navigate(invoiceAddress('staff', draft)),
    leavesPage: true,
  });

  return (
    <>
      <Button
        variant="secondary"
        isBusy={drafting.isSending}
        busyLabel={t('ui.working')}
        onClick={() => drafting.send()}
      >
        {t(kind === 'deposit' ? 'orderPanel.draftDeposit' : 'orderPanel.draftBalance')}
      </Button>
      <Refusal error={drafting.failure} />
    </>
  );
}

function OrderMoney({ order, billing }: { order: StaffOrder; billing: OrderBilling }) {
  const { t } = useTranslation();
  const { money, percent } = useAmounts();
  const { date } = useFormat();
  const { orderNumber, status, client } = order;
  const { confirmedAt, changesCents, unbilledCents } = billing;

  const isOpenAccount = client.email !== '';
  const awaitsConfirmation = status === 'pending' && !confirmedAt;
  const lacksPrice = orderPriceBasis(order) === 'minimum';
  const isRunning = status === 'inProgress' || (status === 'pending' && confirmedAt !== null);
  const [isConfirming, setIsConfirming] = useState(() => awaitsConfirmation && hasDraft(confirmFormName(order)));

  return (
    <Stack>
      {awaitsConfirmation && <p>{t(lacksPrice ? 'orderPanel.needsPrice' : 'orderPanel.unconfirmed')}</p>}
      {billing.isBilledByHand && <Muted>{t('orderPanel.byHand')}</Muted>}
      {!awaitsConfirmation && (
        <Facts
          facts={[
            { name: t('orderPanel.confirmed'), value: confirmedAt && date(confirmedAt) },
            { name: t('orderPanel.tax'), value: percent(billing.taxPercent) },
            { name: t('orderPanel.changes'), value: changesCents > 0 && money(changesCents) },
            { name: t('orderPanel.unbilled'), value: unbilledCents > 0 && money(unbilledCents) },
          ]}
        />
      )}
      <PanelLists of={{ orderNumber }} />
      {isOpenAccount && (
        <FormActions>
          {awaitsConfirmation && (
            <Button disabled={lacksPrice} onClick={() => setIsConfirming(true)}>
              {t('confirm.label')}
            </Button>
          )}
          {isRunning && (
            <ButtonLink to={`/office/offers/new?order=${orderNumber}`} variant="secondary">
              {t('offers.newChange')}
            </ButtonLink>
          )}
          {billing.lacksDeposit && <DraftButton orderNumber={orderNumber} kind="deposit" />}
          {unbilledCents > 0 && <DraftButton orderNumber={orderNumber} kind="balance" />}
          <ButtonLink to={`/office/invoices/new?client=${client.id}&order=${orderNumber}`} variant="secondary">
            {t('invoices.new')}
          </ButtonLink>
        </FormActions>
      )}
      {isConfirming && (
        <ConfirmOrderDialog order={order} priceCents={billing.priceCents} onClosed={() => setIsConfirming(false)} />
      )}
    </Stack>
  );
}

export default function OrderPanel({ orderNumber }: Slots['office.order.panels']) {
  const { t } = useTranslation();
  const order = useRecord('/api/staff/orders/:orderNumber', { params: { orderNumber } });
  const billing = useRecord('/api/staff/orders/:orderNumber/billing', { params: { orderNumber } });
  if (order.data?.isEarlierWork) return null;

  function content() {
    if (order.data && billing.data) return <OrderMoney key={orderNumber} order={order.data} billing={billing.data} />;
    return <NotLoaded message={t('invoices.failed')} query={order.isError ? order : billing} rows={2} />;
  }
  return <Card title={t('orderPanel.title')}>{content()}</Card>;
}
