import { canAgreePrice, nextStatuses, type OrderChange, type StaffOrderDetail } from '@brace/contract';
import { Alert, Button, type Call, FormActions, hasDraft, write } from '@brace/shared-ui';
import { SupportOrdersNotice, useOrderWords } from '@brace/shared-ui/orders';
import { QuestionDialog, useLeaveRecord } from '@brace/shared-ui/records';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { CancelDialog } from '../editing/cancel-dialog.tsx';
import { addressOf } from '../frame/addresses.ts';
import { CompleteDialog } from './complete-dialog.tsx';
import { PriceDialog } from './price-dialog.tsx';

type Action = 'price' | 'cancel' | 'start' | 'complete' | 'remove';

function actionsOf(order: StaffOrderDetail): Action[] {
  const next = nextStatuses[order.status];
  const actions: Action[] = [];
  if (next.includes('cancelled')) actions.push('cancel');
  if (canAgreePrice(order)) actions.push('price');
  if (next.includes('inProgress')) actions.push('start');
  if (next.includes('completed')) actions.push('complete');
  if (order.isEarlierWork) actions.push('remove');
  return actions;
}

const formNameOf = (action: Action, { id }: StaffOrderDetail) => `mf-office.${action}.${id}`;

function ActionDialog({ action, order, onClosed }: { action: Action; order: StaffOrderDetail; onClosed: () => void }) {
  const { t } = useTranslation();
  const amount = useOrderWords().amount(order);
  const leave = useLeaveRecord();
  const { orderNumber, version } = order;
  const params = { orderNumber };
  const change = (body: OrderChange, call: Call) =>
    write('PATCH /api/staff/orders/:orderNumber', { params, body }, call);
  const current = { version, summary: t('editing.now', { value: `${t(`ui.statuses.${order.status}`)} · ${amount}` }) };
  const form = { name: formNameOf(action, order), current, onClosed };
  if (action === 'price') return <PriceDialog {...form} onSave={change} />;
  if (action === 'complete') return <CompleteDialog {...form} order={order} onSave={change} />;

  const slotProps = { orderNumber, category: order.category, status: order.status };
  const text = <p>{t(`orders.${action}.text`)}</p>;
  const words = { title: t(`orders.${action}.question`, { orderNumber }), confirmLabel: t(`orders.${action}.label`) };
  if (action === 'cancel') {
    return (
      <CancelDialog {...form} {...words} onCancel={(why, call) => change({ ...why, status: 'cancelled' }, call)}>
        {text}
        <SupportOrdersNotice order={order} />
        <Slot name="office.order.changing" action="cancel" {...slotProps} />
      </CancelDialog>
    );
  }
  if (action === 'remove') {
    const removeSite = (call: Call) =>
      write('DELETE /api/staff/orders/:orderNumber', { params }, call).then(() =>
        leave(addressOf.client(order.client.id)),
      );
    return (
      <QuestionDialog {...words} onConfirm={removeSite} onClosed={onClosed}>
        {text}
      </QuestionDialog>
    );
  }
  return (
    <QuestionDialog
      {...words}
      variant="primary"
      version={version}
      onConfirm={(call, seen) => change({ status: 'inProgress', version: seen }, call)}
      onClosed={onClosed}
    >
      {text}
      {canAgreePrice(order) && !order.isPriceAgreed && <Alert tone="info">{t('orders.noPriceYet', { amount })}</Alert>}
      <Slot name="office.order.changing" action="start" {...slotProps} />
    </QuestionDialog>
  );
}

export function OrderActions({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(() => actionsOf(order).find((action) => hasDraft(formNameOf(action, order))));
  const lacksAuthorisation = order.category === 'pentest' && !order.authorisation;

  return (
    <FormActions>
      {actionsOf(order).map((action) => (
        <Button
          key={action}
          variant={action === 'start' || action === 'complete' ? 'primary' : 'secondary'}
          disabled={action === 'start' && lacksAuthorisation}
          onClick={() => setAsked(action)}
        >
          {t(`orders.${action}.label`)}
        </Button>
      ))}
      {/* It outlasts its button, to say so when the order has changed in the meantime. */}
      {asked && <ActionDialog action={asked} order={order} onClosed={() => setAsked(undefined)} />}
    </FormActions>
  );
}
