import type { ChecklistItem, WaitingItem } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { toOrder } from '../orders/index.ts';

export function readChecklist(database: Database, orderId: string): Promise<ChecklistItem[]> {
  return database
    .selectFrom('checklistItems')
    .select(['id', 'title', 'doneAt', 'doneBy'])
    .where('orderId', '=', orderId)
    .orderBy('position')
    .execute();
}

/** One for each order that has not ended. */
export async function openChecklists(database: Database, companyId: string): Promise<WaitingItem[]> {
  const open = await database
    .selectFrom('checklistItems as item')
    .innerJoin('orders', 'orders.id', 'orderId')
    .selectAll('orders')
    .select('item.title as itemTitle')
    .where('companyId', '=', companyId)
    .where('endedAt', 'is', null)
    .where('doneAt', 'is', null)
    .orderBy('number', 'desc')
    .orderBy('position')
    .execute();

  const firstOfEach = open.filter(({ id }, index) => open[index - 1]?.id !== id);
  return firstOfEach.map((row) => ({
    kind: 'checklist',
    id: row.id,
    order: toOrder(row),
    title: row.itemTitle,
    count: open.filter(({ id }) => id === row.id).length,
  }));
}
