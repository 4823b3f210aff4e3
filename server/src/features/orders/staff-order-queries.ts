import { officePageSize, type orderQuery, type StaffOrder } from '@brace/contract';
import type { InferResult } from 'kysely';
import type * as z from 'zod/mini';
import { clientColumns, toClientReference } from '../../identity/accounts/accounts.ts';
import { companyIdOf } from '../../identity/accounts/membership.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { filterBy, unknownCursor } from '../../platform/records/paging.ts';
import { matchesSearch } from '../../platform/search/search-text.ts';
import { noSuchOrder, toOrder } from './order-queries.ts';
import { isOrder, parseOrderNumber } from './order-values.ts';
import { ordersLabelled } from './search-labels.ts';

export async function listAllOrders(database: Database, filters: z.infer<typeof orderQuery>): Promise<StaffOrder[]> {
  const { limit = officePageSize, before, search, status, category, clientId } = filters;
  let query = withClients(database).orderBy('number', 'desc').limit(limit);
  if (clientId) query = query.where('orders.companyId', '=', companyIdOf(database, clientId));
  if (status) query = query.where(filterBy('status', status, filters));
  if (category) query = query.where(filterBy('category', category, filters));
  if (search)
    query = query.where(await matchesSearch(database, search, ['orders', 'users', 'companies'], ordersLabelled));
  if (before) query = query.where('number', '<', parseOrderNumber(before) || (await numberOf(database, before)));
  return (await query.execute()).map(toStaffOrder);
}

/** With a company's id, only one of its own. */
export async function anyOrder(database: Database, idOrNumber: string, companyId?: string): Promise<StaffOrder> {
  const any = withClients(database).where(isOrder(idOrNumber));
  const wanted = companyId === undefined ? any : any.where('orders.companyId', '=', companyId);
  return toStaffOrder(await wanted.executeTakeFirstOrThrow(noSuchOrder));
}

async function numberOf(database: Database, id: string): Promise<number> {
  const last = database.selectFrom('orders').select('number').where('id', '=', id);
  return (await last.executeTakeFirstOrThrow(unknownCursor)).number;
}

function withClients(database: Database) {
  return database
    .selectFrom('orders')
    .innerJoin('users', 'users.id', 'orders.userId')
    .innerJoin('companies', 'companies.id', 'orders.companyId')
    .selectAll('orders')
    .select([...clientColumns, 'language']);
}

function toStaffOrder(row: InferResult<ReturnType<typeof withClients>>[number]): StaffOrder {
  return { ...toOrder(row), client: { ...toClientReference(row), language: row.language }, version: row.version };
}
