import type { Order } from '@brace/contract';
import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../platform/http/api-error.ts';
import type { OrderRow } from './order-rows.ts';
import { formatOrderNumber, isOrder, orderTitle, toDollars } from './order-values.ts';

/** Newest first. `before` is the number or id of the last order on the previous page. */
export async function listOrders(
  database: Database,
  companyId: string,
  { limit, before }: { limit?: number; before?: string },
): Promise<Order[]> {
  let query = ordersOf(database, companyId).orderBy('number', 'desc');
  if (limit !== undefined) query = query.limit(limit);
  if (before !== undefined) {
    const last = await findRow(database, companyId, before);
    if (!last) throw invalidFields({ before: 'invalid' });
    query = query.where('number', '<', last.number);
  }
  return (await query.execute()).map(toOrder);
}

export async function findOrder(database: Database, companyId: string, idOrNumber: string): Promise<Order | undefined> {
  const row = await findRow(database, companyId, idOrNumber);
  return row && toOrder(row);
}

export async function ownOrder(database: Database, companyId: string, idOrNumber: string): Promise<Order> {
  const found = await findOrder(database, companyId, idOrNumber);
  if (!found) throw noSuchOrder();
  return found;
}

export async function hasStartedOrder(database: Database, companyId: string): Promise<boolean> {
  const started = await ordersOf(database, companyId).where('startedAt', 'is not', null).limit(1).executeTakeFirst();
  return started !== undefined;
}

export function orderIdsOf(database: Database, companyId: string) {
  return database.selectFrom('orders').select('id').where('companyId', '=', companyId);
}

/** Every read starts here, so none can forget the owner. */
function ordersOf(database: Database, companyId: string) {
  return database.selectFrom('orders').selectAll().where('companyId', '=', companyId);
}

function findRow(database: Database, companyId: string, idOrNumber: string) {
  return ordersOf(database, companyId).where(isOrder(idOrNumber)).executeTakeFirst();
}

export function noSuchOrder(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such order.');
}

export function toOrder(row: Selectable<OrderRow>): Order {
  return {
    id: row.id,
    orderNumber: formatOrderNumber(row.number),
    title: orderTitle(row),
    namedAfterTier: row.title === '',
    category: row.category,
    tier: row.tier,
    description: row.description,
    status: row.status,
    amount: toDollars(row.amountCents),
    isPriceAgreed: row.isPriceAgreed === 1,
    isEarlierWork: row.isEarlierWork === 1,
    isCustom: row.isCustom === 1,
    confirmedAt: row.confirmedAt,
    plannedStartOn: row.plannedStartOn,
    plannedEndOn: row.plannedEndOn,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
    startedAt: row.startedAt,
    completedAt: row.completedAt,
  };
}
