import type { PersonalData } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { cancelOrder } from './cancel-order.ts';
import { withProgress } from './order-progress.ts';
import { listOrders } from './order-queries.ts';

export const orderPersonalData: PersonalData = {
  tables: ['orders', 'orderSteps', 'orderNews', 'orderAttachments', 'orderAuthorisations'],

  async export({ database }, { userId }) {
    const orders = await listOrders(database, userId, {});
    return { orders: await Promise.all(orders.map((order) => withProgress(database, order))) };
  },

  async refuseClosing(database, userId) {
    const orders = await listOrders(database, userId, {});
    if (orders.some(({ status }) => status === 'inProgress')) {
      throw new ApiError(
        409,
        'ordersInProgress',
        'The account cannot be closed while work on an order is in progress.',
      );
    }
  },

  async leave(transaction, act) {
    // Newest first, so each support order is cancelled before its website would take it along.
    const orders = await listOrders(transaction, act.actor.id, {});
    for (const order of orders.filter(({ status }) => status === 'pending')) {
      await cancelOrder(transaction, order, act, { isLeaving: true });
    }
  },

  async mailInstants(database, userId) {
    return (await listOrders(database, userId, {})).flatMap(({ createdAt, updatedAt }) => [createdAt, updatedAt]);
  },

  /** Orders on which work was done stay. */
  async erase(transaction, { id }) {
    await transaction
      .deleteFrom('orders')
      .where('userId', '=', id)
      .where('status', 'in', ['pending', 'cancelled'])
      .where('startedAt', 'is', null)
      .execute();
    await transaction.updateTable('orders').set({ cancellationReason: '' }).where('userId', '=', id).execute();
  },

  async needsName(database, userId) {
    return (await listOrders(database, userId, { limit: 1 })).length > 0;
  },
};
