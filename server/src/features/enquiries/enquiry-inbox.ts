import { enquiryInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import {
  arrivedAfter,
  dueAfterArrival,
  type InboxSource,
  type Slice,
  waitingSinceArrival,
} from '../../platform/inbox/inbox-source.ts';
import { fullName } from '../../platform/records/account.ts';
import { hasStatus } from './reply-delivery.ts';

const excerptLength = 140;

export const enquiryInbox: InboxSource = {
  group: 'ordinary',
  item: enquiryInboxItem,
  read: openEnquiries,
  async dueAtOf(database, id) {
    const row = await database.selectFrom('enquiries').select('waitingSince').where('id', '=', id).executeTakeFirst();
    return row && dueAfterArrival(row.waitingSince);
  },
};

async function openEnquiries(database: Database, { limit, after }: Slice): Promise<z.infer<typeof enquiryInboxItem>[]> {
  let query = database
    .selectFrom('enquiries')
    .select(['id', 'firstName', 'lastName', 'message', 'waitingSince'])
    .where(hasStatus(database, 'open'));
  if (after) query = query.where(arrivedAfter('enquiries', after, 'waitingSince'));

  const rows = await query.orderBy('waitingSince').orderBy('id').limit(limit).execute();
  return rows.map((row) => ({
    ...waitingSinceArrival({ id: row.id, createdAt: row.waitingSince }),
    kind: 'enquiry',
    from: fullName(row),
    subject: excerpt(row.message),
  }));
}

function excerpt(message: string): string {
  const characters = [...message.replace(/\s+/g, ' ')];
  const start = characters.slice(0, excerptLength).join('');
  return characters.length > excerptLength ? `${start.trimEnd()}…` : start;
}
