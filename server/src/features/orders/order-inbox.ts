import { orderInboxItem } from '@brace/contract';
import type { ExpressionBuilder } from 'kysely';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import {
  arrivedAfter,
  dueAfterArrival,
  type InboxSource,
  type Slice,
  waitingSinceArrival,
} from '../../platform/inbox/inbox-source.ts';
import { fullName } from '../../platform/records/account.ts';
import { toOrder } from './order-queries.ts';

export const orderInbox = [false, true].map(
  (isClientsTurn): InboxSource => ({
    group: isClientsTurn ? 'awaitingClient' : 'ordinary',
    item: orderInboxItem,
    read: (database, slice) => pendingOrders(database, slice, isClientsTurn),
    async dueAtOf(database, id) {
      const row = await ordersByTurn(database, isClientsTurn)
        .select('createdAt')
        .where('id', '=', id)
        .executeTakeFirst();
      return row && dueAfterArrival(row.createdAt);
    },
  }),
);

/** Whether the next move is the client's: to accept the agreed price, or to name the targets of a test. */
function awaitsClient({ eb, not, exists, selectFrom }: ExpressionBuilder<Tables, 'orders'>) {
  const authorisations = selectFrom('orderAuthorisations').select('position').whereRef('orderId', '=', 'orders.id');
  return eb('isPriceAgreed', '=', 1).or(eb('category', '=', 'pentest').and(not(exists(authorisations))));
}

function ordersByTurn(database: Database, isClientsTurn: boolean) {
  return database
    .selectFrom('orders')
    .where((where) => (isClientsTurn ? awaitsClient(where) : where.not(awaitsClient(where))));
}

async function pendingOrders(
  database: Database,
  { limit, after }: Slice,
  isClientsTurn: boolean,
): Promise<z.infer<typeof orderInboxItem>[]> {
  let query = ordersByTurn(database, isClientsTurn)
    .where('status', '=', 'pending')
    .innerJoin('users', 'users.id', 'orders.userId')
    .selectAll('orders')
    .select(['firstName', 'lastName']);
  if (after) query = query.where(arrivedAfter('orders', after));

  const rows = await query.orderBy('orders.createdAt').orderBy('orders.id').limit(limit).execute();
  return rows.map((row) => ({
    ...waitingSinceArrival(row),
    kind: 'order',
    from: fullName(row),
    order: toOrder(row),
    awaitsClient: isClientsTurn,
  }));
}
