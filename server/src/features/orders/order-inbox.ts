import type { InboxItem } from '@brace/contract';
import type { ExpressionBuilder } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { fullName } from '../../platform/records/account.ts';
import { comesAfter } from '../../platform/records/paging.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import { hasStatus } from '../enquiries/reply-delivery.ts';
import { toOrder } from './order-queries.ts';

/** What the contact form and the order form promise, in clock hours. */
const replyWithinMs = 12 * hourMs;
const excerptLength = 140;

/** A place in the inbox. */
export type Position = Pick<InboxItem, 'dueAt' | 'id'>;

/** Each source gives its first `limit` items after a position, soonest due first, straight from an index. */
export interface Slice {
  limit: number;
  after?: Position;
}

export function dueAfterArrival(createdAt: string): string {
  return instantAfter(new Date(createdAt), replyWithinMs);
}

function arrivedAfter(table: 'enquiries' | 'orders', { dueAt, id }: Position) {
  const createdAt = instantAfter(new Date(dueAt), -replyWithinMs);
  return comesAfter({ [`${table}.createdAt`]: createdAt, [`${table}.id`]: id }, 'asc');
}

function waitingSinceArrival({ id, createdAt }: { id: string; createdAt: string }) {
  return { id, waitingSince: createdAt, dueAt: dueAfterArrival(createdAt), isUrgent: false };
}

export async function openEnquiries(database: Database, { limit, after }: Slice): Promise<InboxItem[]> {
  let query = database
    .selectFrom('enquiries')
    .select(['id', 'firstName', 'lastName', 'message', 'createdAt'])
    .where(hasStatus(database, 'open'));
  if (after) query = query.where(arrivedAfter('enquiries', after));

  const rows = await query.orderBy('createdAt').orderBy('id').limit(limit).execute();
  return rows.map((row) => ({
    ...waitingSinceArrival(row),
    kind: 'enquiry',
    from: fullName(row),
    subject: excerpt(row.message),
  }));
}

/** Whether the next move is the client's: to accept the agreed price, or to name the targets of a test. */
export function awaitsClient({ eb, not, exists, selectFrom }: ExpressionBuilder<Tables, 'orders'>) {
  const authorisations = selectFrom('orderAuthorisations').select('position').whereRef('orderId', '=', 'orders.id');
  return eb('isPriceAgreed', '=', 1).or(eb('category', '=', 'pentest').and(not(exists(authorisations))));
}

export async function pendingOrders(
  database: Database,
  { limit, after }: Slice,
  isClientsTurn: boolean,
): Promise<InboxItem[]> {
  let query = database
    .selectFrom('orders')
    .where('status', '=', 'pending')
    .where((where) => (isClientsTurn ? awaitsClient(where) : where.not(awaitsClient(where))))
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

export async function openRequests(database: Database, { limit, after }: Slice, isUrgent: boolean) {
  let query = database
    .selectFrom('supportRequests as request')
    .innerJoin('users', 'users.id', 'request.userId')
    .select(['request.id', 'subject', 'waitingSince', 'dueAt', 'firstName', 'lastName'])
    .where('status', '=', 'open')
    .where('isUrgent', '=', isUrgent ? 1 : 0);
  if (after) query = query.where(comesAfter({ dueAt: after.dueAt, 'request.id': after.id }, 'asc'));

  const rows = await query.orderBy('dueAt').orderBy('request.id').limit(limit).execute();
  return rows.map((row): InboxItem => {
    const { id, subject, waitingSince, dueAt } = row;
    return { kind: 'support', id, from: fullName(row), subject, waitingSince, dueAt, isUrgent };
  });
}

function excerpt(message: string): string {
  const characters = [...message.replace(/\s+/g, ' ')];
  const start = characters.slice(0, excerptLength).join('');
  return characters.length > excerptLength ? `${start.trimEnd()}…` : start;
}
