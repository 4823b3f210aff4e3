import { orderInboxItem } from '@brace/contract';
import { expressionBuilder, sql } from 'kysely';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { InboxReader, InboxSource } from '../../platform/inbox/inbox-source.ts';
import { arrivedAfter, dueAfterArrival, waitingSinceArrival } from '../../platform/inbox/inbox-source.ts';
import { fullName } from '../../platform/records/account.ts';
import { todayOf } from '../../platform/records/moment.ts';
import type { OrderHooks } from './order-hooks.ts';
import { toOrder } from './order-queries.ts';

type Item = z.infer<typeof orderInboxItem>;

export function orderInbox(hooks: OrderHooks): InboxSource[] {
  return [false, true].map((isWaiting) => {
    function ordersOfGroup(database: Database, reader: InboxReader) {
      const cause = waitsFor(database, hooks, todayOf(reader));
      return database
        .selectFrom('orders')
        .select(cause.as('waitsFor'))
        .where(cause, isWaiting ? 'is not' : 'is', null);
    }

    return {
      group: isWaiting ? 'awaitingClient' : 'ordinary',
      item: orderInboxItem,

      async read(database, { limit, after }, reader): Promise<Item[]> {
        let query = ordersOfGroup(database, reader)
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
          awaitsClient: row.waitsFor === 'price' || row.waitsFor === 'targets',
          waitsFor: row.waitsFor,
        }));
      },

      async dueAtOf(database, id, reader) {
        const row = await ordersOfGroup(database, reader).select('createdAt').where('id', '=', id).executeTakeFirst();
        return row && dueAfterArrival(row.createdAt);
      },
    };
  });
}

/** Null when the next move is a founder's. */
function waitsFor(database: Database, hooks: OrderHooks, today: string) {
  const { eb, not, exists, selectFrom } = expressionBuilder<Tables, 'orders'>();
  const authorisations = selectFrom('orderAuthorisations').select('position').whereRef('orderId', '=', 'orders.id');
  const cause = (name: Item['waitsFor']) => sql.lit(name);

  return eb
    .case()
    .when(eb('isPriceAgreed', '=', 1).and('confirmedAt', 'is', null))
    .then(cause('price'))
    .when(eb('category', '=', 'pentest').and(not(exists(authorisations))))
    .then(cause('targets'))
    .when('orders.id', 'in', hooks.ordersAwaitingDeposit(database))
    .then(cause('deposit'))
    .when('plannedStartOn', '>', today)
    .then(cause('start'))
    .end();
}
