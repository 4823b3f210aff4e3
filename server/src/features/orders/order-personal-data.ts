import type { Order } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { companyRecords } from '../../platform/records/company-records.ts';
import { filterBy } from '../../platform/records/paging.ts';
import { cancelOrder } from './cancel-order.ts';
import type { OrderHooks } from './order-hooks.ts';
import { withProgress } from './order-progress.ts';
import { listOrders, orderIdsOf } from './order-queries.ts';

// Nothing else runs during a statement on SQLite, so none takes on thousands of orders.
const batchSize = 100;

export const orderPersonalData = (hooks: OrderHooks): PersonalData => ({
  tables: ['orders', 'orderSteps', 'orderNews', 'orderAttachments', 'orderAuthorisations'],
  right: 'projects',
  ...companyRecords('orders'),

  async export({ database }, { companyId }) {
    const orders = [];
    for await (const order of eachOrder(database, companyId)) orders.push(await withProgress(database, order));
    return { orders };
  },

  async refuseClosing(database, companyId) {
    const running = orderIdsOf(database, companyId).where(filterBy('status', 'inProgress', { clientId: companyId }));
    if (await running.limit(1).executeTakeFirst()) {
      throw new ApiError(
        409,
        'ordersInProgress',
        'The account cannot be closed while work on an order is in progress.',
      );
    }
  },

  async leave(transaction, act) {
    // Newest first, so each support order is cancelled before its website would take it along.
    for await (const order of eachOrder(transaction, act.actor.companyId)) {
      if (order.status === 'pending') await cancelOrder(transaction, order, act, { isLeaving: true });
    }
  },

  async mailInstants(database, companyId) {
    const orders = await orderIdsOf(database, companyId).select(['createdAt', 'updatedAt']).execute();
    return orders.flatMap(({ createdAt, updatedAt }) => [createdAt, updatedAt]);
  },

  /** Orders on which work was done stay, and those that were invoiced or agreed in an offer. */
  async erase(transaction, { companyId }) {
    const unkept = await orderIdsOf(transaction, companyId)
      .where('status', 'in', ['pending', 'cancelled'])
      .where('startedAt', 'is', null)
      .where('id', 'not in', hooks.ordersOnRecord(transaction, companyId))
      .execute();
    for (let done = 0; done < unkept.length; done += batchSize) {
      const ids = unkept.slice(done, done + batchSize).map(({ id }) => id);
      await transaction.deleteFrom('orders').where('id', 'in', ids).execute();
    }
    await transaction
      .updateTable('orders')
      .set({ cancellationReason: '' })
      .where('companyId', '=', companyId)
      .where('cancellationReason', '!=', '')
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
  for await (const order of eachOrder(database, companyId)) {
    for (const record of await recordsOf(order)) records.push({ orderNumber: order.orderNumber, ...record });
  }
  return records;
}

/** Newest first. */
async function* eachOrder(database: Database, companyId: string): AsyncIterable<Order> {
  let batch = await listOrders(database, companyId, { limit: batchSize });
  while (batch.length > 0) {
    yield* batch;
    batch = await listOrders(database, companyId, { limit: batchSize, before: batch.at(-1)?.id });
  }
}
