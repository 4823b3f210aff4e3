import type { InboxItem } from '@brace/contract';
import { inboxItem, officePageSize, pageQuery } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import type { Position, Slice } from '../../features/orders/order-inbox.ts';
import {
  awaitsClient,
  dueAfterArrival,
  openEnquiries,
  openRequests,
  pendingOrders,
} from '../../features/orders/order-inbox.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { unknownCursor } from '../../platform/records/paging.ts';

const groups = ['urgent', 'ordinary', 'awaitingClient'] as const;
type Group = (typeof groups)[number];

async function readGroup(database: Database, group: Group, slice: Slice): Promise<InboxItem[]> {
  if (group === 'urgent') return openRequests(database, slice, true);
  if (group === 'awaitingClient') return pendingOrders(database, slice, true);

  const ordinary = [
    ...(await openEnquiries(database, slice)),
    ...(await pendingOrders(database, slice, false)),
    ...(await openRequests(database, slice, false)),
  ];
  return ordinary.sort(byDueTime).slice(0, slice.limit);
}

/** One group after the other, and each by its due times. */
export async function readInbox(
  database: Database,
  { limit = officePageSize, before }: { limit?: number; before?: string },
): Promise<InboxItem[]> {
  const last = before ? await positionOf(database, before) : undefined;
  const items: InboxItem[] = [];

  for (const group of groups.slice(last ? groups.indexOf(last.group) : 0)) {
    const slice = { limit: limit - items.length, after: group === last?.group ? last : undefined };
    if (slice.limit > 0) items.push(...(await readGroup(database, group, slice)));
  }
  return items;
}

/** Whatever its status is now, since a founder may have dealt with the last item before asking for more. */
async function positionOf(database: Database, id: string): Promise<Position & { group: Group }> {
  for (const table of ['orders', 'enquiries'] as const) {
    const row = await database.selectFrom(table).select('createdAt').where('id', '=', id).executeTakeFirst();
    if (!row) continue;
    const waiting = database.selectFrom('orders').select('id').where('id', '=', id).where(awaitsClient);
    const group = (await waiting.executeTakeFirst()) ? 'awaitingClient' : 'ordinary';
    return { id, dueAt: dueAfterArrival(row.createdAt), group };
  }

  const { dueAt, isUrgent } = await database
    .selectFrom('supportRequests')
    .select(['dueAt', 'isUrgent'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(unknownCursor);
  return { id, dueAt, group: isUrgent === 1 ? 'urgent' : 'ordinary' };
}

function byDueTime(first: Position, second: Position): number {
  return first.dueAt + first.id < second.dueAt + second.id ? -1 : 1;
}

const schema = {
  summary: 'List what waits for a founder: urgent first, then soonest due',
  querystring: pageQuery,
  response: { 200: z.array(inboxItem) },
};

export const inboxRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, { database }) => {
  app.get('/api/staff/inbox', { schema }, ({ query }) => readInbox(database, query));
};
