import { supportInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { InboxSource, Slice } from '../../platform/inbox/inbox-source.ts';
import { fullName } from '../../platform/records/account.ts';
import { comesAfter } from '../../platform/records/paging.ts';

const groups = ['emergency', 'urgent', 'ordinary'] as const;
type Group = (typeof groups)[number];

export const supportInbox = groups.map(
  (group): InboxSource => ({
    group,
    item: supportInboxItem,
    read: (database, slice) => openRequests(database, slice, group),
    async dueAtOf(database, id) {
      return (await requestsIn(database, group).select('dueAt').where('id', '=', id).executeTakeFirst())?.dueAt;
    },
  }),
);

function requestsIn(database: Database, group: Group) {
  const all = database.selectFrom('supportRequests as request');
  if (group === 'emergency') return all.where('emergencyCents', 'is not', null);
  return all.where('emergencyCents', 'is', null).where('isUrgent', '=', group === 'urgent' ? 1 : 0);
}

async function openRequests(database: Database, { limit, after }: Slice, group: Group) {
  let query = requestsIn(database, group)
    .innerJoin('users', 'users.id', 'request.userId')
    .select(['request.id', 'subject', 'waitingSince', 'dueAt', 'firstName', 'lastName'])
    .where('status', '=', 'open');
  if (after) query = query.where(comesAfter({ dueAt: after.dueAt, 'request.id': after.id }, 'asc'));

  const rows = await query.orderBy('dueAt').orderBy('request.id').limit(limit).execute();
  const urgency = { isUrgent: group !== 'ordinary', isEmergency: group === 'emergency' };
  return rows.map((row): z.infer<typeof supportInboxItem> => {
    const { id, subject, waitingSince, dueAt } = row;
    return { kind: 'support', id, from: fullName(row), subject, waitingSince, dueAt, ...urgency };
  });
}
