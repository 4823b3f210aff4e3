import type { InboxEntry, inboxEntry, Language } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../database/open-database.ts';
import type { Moment } from '../records/moment.ts';
import { comesAfter } from '../records/paging.ts';
import { hourMs, instantAfter } from '../time/clock.ts';

/** In the order in which they are listed. */
export const inboxGroups = ['emergency', 'urgent', 'ordinary', 'awaitingClient'] as const;
export type InboxGroup = (typeof inboxGroups)[number];

/** A place within a group. */
export type Position = Pick<InboxEntry, 'dueAt' | 'id'>;

export interface Slice {
  limit: number;
  after?: Position;
}

export interface InboxReader extends Moment {
  language: Language;
}

/** One kind of record that waits for a founder. */
export interface InboxSource {
  group: InboxGroup;
  /** The contract's schema of its items. */
  item: z.ZodMiniObject<typeof inboxEntry.shape & { kind: z.ZodMiniLiteral<string> }>;
  /** The API level that brought its kind. The inbox leaves it out for callers that name an earlier one, or none. */
  apiLevel?: number;
  /** A page of its own remote. The inbox leaves it out while the live release lacks that. */
  page?: string;
  /** Its first `limit` items after the position, soonest due first, straight from an index. */
  read(database: Database, slice: Slice, reader: InboxReader): Promise<(InboxEntry & { kind: string })[]>;
  /** Only for the kinds that callers paged by id before items had a cursor. It ignores whether the record still waits. */
  dueAtOf?(database: Database, id: string, reader: InboxReader): Promise<string | undefined>;
}

/** What the contact form and the order form promise, in clock hours. */
const replyWithinMs = 12 * hourMs;

export function dueAfterArrival(createdAt: string): string {
  return instantAfter(new Date(createdAt), replyWithinMs);
}

export function arrivedAfter(table: string, { dueAt, id }: Position, column = 'createdAt') {
  const arrivedAt = instantAfter(new Date(dueAt), -replyWithinMs);
  return comesAfter({ [`${table}.${column}`]: arrivedAt, [`${table}.id`]: id }, 'asc');
}

export function waitingSinceArrival({ id, createdAt }: { id: string; createdAt: string }) {
  return { id, waitingSince: createdAt, dueAt: dueAfterArrival(createdAt), isUrgent: false };
}

/** For a source whose few items are worked out, and so are all read for each page. */
export function sliceOf<Item extends Position>(items: Item[], { limit, after }: Slice): Item[] {
  return items
    .filter((item) => !after || (item.id !== after.id && byDueTime(after, item) < 0))
    .sort(byDueTime)
    .slice(0, limit);
}

export function byDueTime(first: Position, second: Position): number {
  return first.dueAt + first.id < second.dueAt + second.id ? -1 : 1;
}
