import { supportInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { InboxSource, Slice } from '../../platform/inbox/inbox-source.ts';
import { fullName } from '../../platform/records/account.ts';
import { comesAfter } from '../../platform/records/paging.ts';

export const supportInbox = [true, false].map(
  (isUrgent): InboxSource => ({
    group: isUrgent ? 'urgent' : 'ordinary',
    item: supportInboxItem,
    read: (database, slice) => openRequests(database, slice, isUrgent),
    async dueAtOf(database, id) {
      const row = await database
        .selectFrom('supportRequests')
        .select(['dueAt', 'isUrgent'])
        .where('id', '=', id)
        .executeTakeFirst();
      return row && Boolean(row.isUrgent) === isUrgent ? row.dueAt : undefined;
    },
  }),
);

async function openRequests(database: Database, { limit, after }: Slice, isUrgent: boolean) {
  let query = database
    .selectFrom('supportRequests as request')
    .innerJoin('users', 'users.id', 'request.userId')
    .select(['request.id', 'subject', 'waitingSince', 'dueAt', 'firstName', 'lastName'])
    .where('status', '=', 'open')
    .where('isUrgent', '=', isUrgent ? 1 : 0);
  if (after) query = query.where(comesAfter({ dueAt: after.dueAt, 'request.id': after.id }, 'asc'));

  const rows = await query.orderBy('dueAt').orderBy('request.id').limit(limit).execute();
  return rows.map((row): z.infer<typeof supportInboxItem> => {
    const { id, subject, waitingSince, dueAt } = row;
    return { kind: 'support', id, from: fullName(row), subject, waitingSince, dueAt, isUrgent };
  });
}
