import { nextStatuses, type Order, projectReference } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { toOrder } from './order-queries.ts';

/** Oldest first. */
export async function supportFor(database: Database, website: Order): Promise<Order[]> {
  const rows = await database
    .selectFrom('orders')
    .selectAll()
    .where('siteId', '=', website.id)
    .orderBy('number')
    .execute();
  return rows.map(toOrder);
}

/** Those that would be cancelled with this order. Only a website that can still be cancelled has any. */
export async function pendingSupportFor(database: Database, website: Order): Promise<Order[]> {
  if (website.category !== 'web-dev' || !nextStatuses[website.status].includes('cancelled')) return [];
  return (await supportFor(database, website)).filter(({ status }) => status === 'pending');
}

/** Whether the agency has built the company a website, is building one, or looks after one. */
export async function hasSiteWithUs(database: Database, companyId: string): Promise<boolean> {
  const order = await database
    .selectFrom('orders')
    .select('id')
    .where('companyId', '=', companyId)
    .where('category', 'in', ['web-dev', 'support'])
    .where('status', 'in', ['inProgress', 'completed'])
    .limit(1)
    .executeTakeFirst();
  return order !== undefined;
}

/** The website that a support order is for. */
export async function siteOf(database: Database, { id, category }: Order): Promise<Order | undefined> {
  if (category !== 'support') return undefined;
  const siteId = database.selectFrom('orders').select('siteId').where('id', '=', id);
  const row = await database.selectFrom('orders').selectAll().where('id', '=', siteId).executeTakeFirst();
  return row && toOrder(row);
}

/** What a mail calls the order's project. Nothing for one that is named after its tier. */
export async function projectOf(database: Database, order: Order): Promise<string> {
  const site = await siteOf(database, order);
  if (site) return projectReference(site);
  return order.namedAfterTier ? '' : order.title;
}
