import { nextStatuses, type Order, parseSupportTitle } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { toOrder } from './order-queries.ts';

/** Those that would be cancelled with this order. Only a website that can still be cancelled has any. */
export async function pendingSupportFor(database: Database, website: Order): Promise<Order[]> {
  if (website.category !== 'web-dev' || !nextStatuses[website.status].includes('cancelled')) return [];

  const rows = await database
    .selectFrom('orders as website')
    .innerJoin('orders', 'orders.userId', 'website.userId')
    .selectAll('orders')
    .where('website.id', '=', website.id)
    .orderBy('orders.number')
    .execute();

  return rows
    .filter(({ category, status }) => category === 'support' && status === 'pending')
    .filter(({ title }) => parseSupportTitle(title)?.orderNumber === website.orderNumber)
    .map(toOrder);
}
