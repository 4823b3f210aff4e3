import type { Order } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { companyRecords } from '../../platform/records/company-records.ts';
import { cancelOrder } from './cancel-order.ts';
import type { OrderHooks } from './order-hooks.ts';
import { withProgress } from './order-progress.ts';
import { listOrders } from './order-queries.ts';

export const orderPersonalData = (hooks: OrderHooks): PersonalData => ({
  tables: ['orders', 'orderSteps', 'orderNews', 'orderAttachments', 'orderAuthorisations'],
  right: 'projects',
  ...companyRecords('orders'),

  async export({ database }, { companyId }) {
    const orders = await listOrders(database, companyId, {});
    return { orders: await Promise.all(orders.map((order) => withProgress(database, order))) };
  },

  async refuseClosing(database, companyId) {
    const orders = await listOrders(database, companyId, {});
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
    const orders = await listOrders(transaction, act.actor.companyId, {});
    for (const order of orders.filter(({ status }) => status === 'pending')) {
      await cancelOrder(transaction, order, act, { isLeaving: true });
    }
  },

  async mailInstants(database, companyId) {
    return (await listOrders(database, companyId, {})).flatMap(({ createdAt, updatedAt }) => [createdAt, updatedAt]);
  },

  /** Orders on which work was done stay, and those that were invoiced or agreed in an offer. */
  async erase(transaction, { companyId }) {
    await transaction
      .deleteFrom('orders')
      .where('companyId', '=', companyId)
      .where('status', 'in', ['pending', 'cancelled'])
      .where('startedAt', 'is', null)
      .where('id', 'not in', hooks.ordersOnRecord(transaction, companyId))
      .execute();
    await transaction
      .updateTable('orders')
      .set({ cancellationReason: '' })
      .where('companyId', '=', companyId)
      .execute();
  },

  async needsName(database, companyId) {
    return (await listOrders(database, companyId, { limit: 1 })).length > 0;
  },
});

/** For a data download: the records that are on the company's orders, each with its order's number. */
export async function exportByOrder(
  database: Database,
  companyId: string,
  recordsOf: (order: Order) => Promise<object[]>,
) {
  const records = [];
  for (const order of await listOrders(database, companyId, {})) {
    for (const record of await recordsOf(order)) records.push({ orderNumber: order.orderNumber, ...record });
  }
  return records;
}
