import { depositOf, may, type OrderDetail, orderPriceBasis } from '@brace/contract';
import {
  Button,
  type Call,
  Card,
  ConfirmDialog,
  errorCode,
  errorKey,
  FormActions,
  UserText,
  useFormat,
  write,
} from '@brace/shared-ui';
import { SupportOrdersNotice } from '@brace/shared-ui/orders';
import { Slot, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import styles from './before-start.module.css';

function cancelOrder({ id }: OrderDetail, call: Call) {
  return write('POST /api/orders/:id/cancel', { params: { id } }, call);
}

function WhatIsDue({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const { money } = useFormat();
  const basis = orderPriceBasis(order);

  if (basis === 'monthly') return t('progress.monthlyFee', { amount: money(order.amount) });
  return t(basis === 'minimum' ? 'progress.minimumDeposit' : 'progress.deposit', {
    amount: money(depositOf(order.amount)),
  });
}

function Unconfirmed({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const { money } = useFormat();

  return (
    <>
      {order.isPriceAgreed && <p>{t('progress.priceAgreed', { amount: money(order.amount) })}</p>}
      <p>
        <WhatIsDue order={order} /> {!order.paymentInstructions && t('progress.invoiceFollows')}
      </p>
      {order.paymentInstructions && (
        <div className={styles.instructions}>
          <strong>{t('progress.howToPay')}</strong>
          <UserText>{order.paymentInstructions}</UserText>
        </div>
      )}
    </>
  );
}

/** What a pending order waits for, and the way out of it. */
export function BeforeStart({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      {order.status === 'pending' && (
        <Card title={t('progress.beforeStart')}>
          <div className={styles.content}>
            {order.confirmedAt ? (
              <p>{t('progress.confirmed', { date: date(order.confirmedAt) })}</p>
            ) : (
              <Unconfirmed order={order} />
            )}
            {isOwner ? (
              <FormActions>
                <Button variant="secondary" onClick={() => setIsAsking(true)}>
                  {t('progress.cancel')}
                </Button>
              </FormActions>
            ) : (
              <p>{t('progress.ownerCancels')}</p>
            )}
          </div>
        </Card>
      )}
      {/* It outlasts the card, to say so when work has started in the meantime. */}
      {isAsking && (
        <ConfirmDialog
          title={t('progress.cancelQuestion', { orderNumber: order.orderNumber })}
          confirmLabel={t('progress.cancel')}
          keepLabel={t('progress.keep')}
          onConfirm={(call) => cancelOrder(order, call)}
          explainFailure={(error) => t(errorCode(error) === 'orderStarted' ? 'progress.started' : errorKey(error))}
          onClosed={() => setIsAsking(false)}
        >
          <p>{t('progress.cancelText')}</p>
          <SupportOrdersNotice order={order} />
          <Slot
            name="order.cancelling"
            orderNumber={order.orderNumber}
            category={order.category}
            status={order.status}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
