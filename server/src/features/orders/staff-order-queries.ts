import { officePageSize, type orderQuery, type StaffOrder } from '@brace/contract';
import type { InferResult } from 'kysely';
import type * as z from 'zod/mini';
import { toClientReference } from '../../identity/accounts/accounts.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { filterBy, unknownCursor } from '../../platform/records/paging.ts';
import { matchesSearch } from '../../platform/search/search-text.ts';
import { isOrder, noSuchOrder, toOrder } from './order-queries.ts';
import { parseOrderNumber } from './order-values.ts';
import { ordersLabelled } from './search-labels.ts';

export async function listAllOrders(database: Database, filters: z.infer<typeof orderQuery>): Promise<StaffOrder[]> {
  const { limit = officePageSize, before, search, status, category, clientId } = filters;
  let query = withClients(database).orderBy('number', 'desc').limit(limit);
  if (clientId) query = query.where('userId', '=', clientId);
  if (status) query = query.where(filterBy('status', status, filters));
  if (category) query = query.where(filterBy('category', category, filters));
  if (search) query = query.where(matchesSearch(search, ['orders', 'users'], ordersLabelled));
  if (before) query = query.where('number', '<', parseOrderNumber(before) ?? (await numberOf(database, before)));
  return (await query.execute()).map(toStaffOrder);
}

export async function anyOrder(database: Database, idOrNumber: string): Promise<StaffOrder> {
  return toStaffOrder(await withClients(database).where(isOrder(idOrNumber)).executeTakeFirstOrThrow(noSuchOrder));
}

async function numberOf(database: Database, id: string): Promise<number> {
  const last = database.selectFrom('orders').select('number').where('id', '=', id);
  return (await last.executeTakeFirstOrThrow(unknownCursor)).number;
}

function withClients(database: Database) {
  return database
    .selectFrom('orders')
    .innerJoin('users', 'users.id', 'orders.userId')
    .selectAll('orders')
    .select(['firstName', 'lastName', 'email', 'language', 'disabledAt']);
}

function toStaffOrder(row: InferResult<ReturnType<typeof withClients>>[number]): StaffOrder {
  return { ...toOrder(row), client: { ...toClientReference(row), language: row.language }, version: row.version };
}
