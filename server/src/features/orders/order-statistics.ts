import type { OrderStatus, User } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { toDollars } from './order-values.ts';

export async function orderStatistics(database: Database, companyId: string): Promise<User['orders']['statistics']> {
  const groups = await database
    .selectFrom('orders')
    .select(({ fn }) => ['status', fn.countAll<number>().as('count'), fn.sum<number>('amountCents').as('cents')])
    .where('companyId', '=', companyId)
    .where('status', '!=', 'cancelled')
    .groupBy('status')
    .execute();

  const count = (status: OrderStatus) => groups.find((group) => group.status === status)?.count ?? 0;
  return {
    activeOrders: count('pending') + count('inProgress'),
    completedOrders: count('completed'),
    totalSpent: toDollars(groups.reduce((total, { cents }) => total + cents, 0)),
  };
}
