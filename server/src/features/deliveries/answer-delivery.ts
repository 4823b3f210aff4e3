import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { awaitFounder } from '../conversations/index.ts';
import { mailOrderFounders } from '../orders/index.ts';
import { acceptDelivery } from './accept-delivery.ts';
import { deliveryWords } from './delivery-mails.ts';
import { canBeAccepted } from './delivery-queries.ts';
import { lockDelivery } from './locked-delivery.ts';

async function lockUndecided(transaction: Database, id: string, act: Act<Account>) {
  const { order, delivery, latest } = await lockDelivery(transaction, 'client', id, act);
  if (!canBeAccepted(delivery, latest, order)) {
    throw new ApiError(409, 'deliveryClosed', 'A newer delivery has replaced this one, or the order has ended.');
  }
  return { order, delivery };
}

export async function acceptAsClient(transaction: Database, id: string, act: Act<Account>): Promise<void> {
  const { order, delivery } = await lockUndecided(transaction, id, act);
  await acceptDelivery(transaction, order, delivery, 'client', act);
}

/** It stops the clock. */
export async function objectTo(transaction: Database, id: string, message: string, act: Act<Account>): Promise<void> {
  const { order, delivery } = await lockUndecided(transaction, id, act);
  if (delivery.status === 'objected') {
    throw new ApiError(
      409,
      'deliveryObjected',
      'Changes have been asked for already. Add to them in the conversation.',
    );
  }

  await transaction
    .updateTable('deliveries')
    .set({ status: 'objected', objection: message, objectedBy: fullName(act.actor), objectedAt: act.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await awaitFounder(transaction, order.id, { reason: 'objection', text: message }, act);
  await mailOrderFounders(transaction, order, act, deliveryWords('objected', order, delivery, act.actor));
}
