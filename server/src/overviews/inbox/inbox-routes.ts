import { inboxCursor, levelledPageQuery, officePageSize } from '@brace/contract';
import * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import type { InboxReader } from '../../platform/inbox/inbox-source.ts';
import {
  byDueTime,
  type InboxGroup,
  type InboxSource,
  inboxGroups,
  type Position,
  type Slice,
} from '../../platform/inbox/inbox-source.ts';
import { unknownCursor } from '../../platform/records/paging.ts';

const cursorParts = z.tuple([z.enum(inboxGroups), z.iso.datetime(), z.string()]);

function listedItem({ item, apiLevel }: InboxSource) {
  const listed = z.extend(item, inboxCursor);
  return apiLevel ? listed.register(z.globalRegistry, { 'x-asked-by': 'apiLevel' }) : listed;
}

export const inboxRoutes: Routes = async (app, { settings, database, clock, features, hasLivePage }) => {
  const sources = features.flatMap(({ inbox = [] }) => inbox);
  const items = [...new Map(sources.map((source) => [source.item, source])).values()].map(listedItem);
  const schema = {
    summary: 'List what waits for a founder: urgent first, then soonest due',
    querystring: levelledPageQuery,
    response: { 200: z.array(z.xor(items)) },
  };

  app.get('/api/staff/inbox', { schema }, async ({ user, query }) => {
    const live = [];
    for (const source of sources) {
      if (!source.page || (await hasLivePage(database, source.page))) live.push(source);
    }
    const reader = { language: query.language ?? user.language, site: settings.site, now: clock() };
    return readInbox(database, live, query, reader);
  });
};

/** One group after the other, and each by its due times. */
export async function readInbox(
  database: Database,
  allSources: InboxSource[],
  { limit = officePageSize, before, apiLevel = 0 }: z.infer<typeof levelledPageQuery>,
  reader: InboxReader,
) {
  const sources = allSources.filter((source) => (source.apiLevel ?? 0) <= apiLevel);
  const last = before ? await positionOf(database, sources, before, reader) : undefined;
  const items = [];

  for (const group of inboxGroups.slice(last ? inboxGroups.indexOf(last.group) : 0)) {
    const slice: Slice = { limit: limit - items.length, after: group === last?.group ? last : undefined };
    if (slice.limit > 0) items.push(...(await readGroup(database, sources, group, slice, reader)));
  }
  return items;
}

async function readGroup(
  database: Database,
  sources: InboxSource[],
  group: InboxGroup,
  slice: Slice,
  reader: InboxReader,
) {
  const own = sources.filter((source) => source.group === group);
  const items = (await Promise.all(own.map((source) => source.read(database, slice, reader)))).flat();

  return items
    .sort(byDueTime)
    .slice(0, slice.limit)
    .map((item) => ({ ...item, cursor: [group, item.dueAt, item.id].join('_') }));
}

/** A cursor holds the whole position, so paging goes on even when its item has been dealt with, or deleted. */
async function positionOf(
  database: Database,
  sources: InboxSource[],
  before: string,
  reader: InboxReader,
): Promise<Position & { group: InboxGroup }> {
  const parts = cursorParts.safeParse(before.split('_')).data;
  if (parts) return { group: parts[0], dueAt: parts[1], id: parts[2] };

  // Programs that were written before there were cursors send the item's id.
  for (const { group, dueAtOf } of sources) {
    const dueAt = await dueAtOf?.(database, before, reader);
    if (dueAt) return { group, dueAt, id: before };
  }
  throw unknownCursor();
}
