import type { Order } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { announceOrder } from './order-mails.ts';
import { pendingSupportFor } from './support-orders.ts';

/** Why an order is cancelled: for the agency's reason, with its website, or just so. */
export interface Cancellation {
  cancellationReason?: string;
  cancelledWith?: string;
}

export async function markCancelled(transaction: Database, { id }: Order, cancellation: Cancellation, now: Date) {
  await transaction
    .updateTable('orders')
    .set({
      ...cancellation,
      status: 'cancelled',
      updatedAt: now.toISOString(),
      endedAt: now.toISOString(),
      version: nextVersion,
    })
    .where('id', '=', id)
    .execute();
  await forgetAttempts(transaction, id);
}

/**
 * A client may cancel only a pending order. Cancelling a cancelled one changes nothing, and mails nobody.
 * Read the order with the company locked, which keeps a founder from starting the work meanwhile.
 */
export async function cancelOrder(
  transaction: Database,
  order: Order,
  act: Act<Account>,
  { isLeaving = false } = {},
): Promise<void> {
  const { actor: client, site, now } = act;
  if (order.status === 'cancelled') return;
  if (order.status !== 'pending') {
    throw new ApiError(409, 'orderStarted', 'Work on this order has started, so it can no longer be cancelled here.');
  }

  async function cancel(cancelled: Order, cancelledWith?: string): Promise<void> {
    await markCancelled(transaction, cancelled, { cancelledWith }, now);
    await announceOrder(
      transaction,
      { event: 'cancelled', order: cancelled, client, site, isLeaving, cancelledWith },
      act,
    );
  }

  await cancel(order);
  for (const support of await pendingSupportFor(transaction, order)) await cancel(support, order.orderNumber);
}
