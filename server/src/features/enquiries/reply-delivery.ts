import type { StaffEnquiry, StaffEnquiryReply } from '@brace/contract';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { filesOf } from './enquiry-files.ts';

type Enquiries = ExpressionBuilder<Tables, 'enquiries'>;

// Read from the outbox each time, since the sender, a retry and a restore all change it there.
// A mail that has left the outbox without being given up was sent.
const delivery = sql<StaffEnquiryReply['delivery']>`case
  when reply.given_up_after is not null or outbox.status = 'failed' then 'failed'
  when outbox.status = 'pending' then 'waiting'
  else 'sent' end`;

function replies(database: Database) {
  return database.selectFrom('enquiryReplies as reply').leftJoin('outbox', 'outbox.id', 'reply.mailId');
}

/** Oldest first. */
export async function readReplies(database: Database, enquiryId: string) {
  const rows = await replies(database)
    .select(['reply.id', 'author', 'authorName', 'message', 'reply.createdAt', 'mailId', delivery.as('delivery')])
    .select(sql<string>`coalesce(reply.given_up_after, outbox.last_error, '')`.as('deliveryError'))
    .where('subjectId', '=', enquiryId)
    .orderBy('position')
    .execute();

  const files = await filesOf(database, enquiryId);
  return rows.map((row) => ({
    ...row,
    attachments: files
      .filter(({ replyId }) => replyId === row.id)
      .map(({ id, name, size }) => ({ id, name, size, url: `/api/staff/enquiry-files/${id}` })),
  }));
}

/** The ids of their enquiries. */
function failedReplies(database: Database) {
  return replies(database).select('reply.subjectId').where(delivery, '=', 'failed');
}

/** The ids of the enquiries whose last reply has failed. */
function unreached(database: Database) {
  return failedReplies(database).where(({ not, exists, selectFrom }) =>
    not(
      exists(
        selectFrom('enquiryReplies as later')
          .select('later.id')
          .whereRef('later.subjectId', '=', 'reply.subjectId')
          .whereRef('later.position', '>', 'reply.position'),
      ),
    ),
  );
}

/** An enquiry whose answer never arrived is still open. */
export function hasStatus(database: Database, status: StaffEnquiry['status']) {
  return (where: Enquiries): Expression<SqlBool> => {
    const isStored = where('status', '=', status);
    if (status === 'closed') return isStored;
    if (status === 'answered') return isStored.and('id', 'not in', unreached(database));
    return isStored.or(where('id', 'in', unreached(database)).and('status', '!=', 'closed'));
  };
}

/** Gives the enquiries their true status, and says which have a reply that failed. */
export async function withDelivery<Row extends Pick<StaffEnquiry, 'id' | 'status'>>(database: Database, rows: Row[]) {
  if (rows.length === 0) return [];

  async function idsOf(query: ReturnType<typeof failedReplies>): Promise<Set<string>> {
    const ids = rows.map(({ id }) => id);
    const found = await query.where('reply.subjectId', 'in', ids).execute();
    return new Set(found.map(({ subjectId }) => subjectId));
  }
  const [failed, stillOpen] = [await idsOf(failedReplies(database)), await idsOf(unreached(database))];

  return rows.map((row) => ({
    ...row,
    status: row.status === 'answered' && stillOpen.has(row.id) ? ('open' as const) : row.status,
    hasFailedReply: failed.has(row.id),
  }));
}

export async function noteUndelivered(
  transaction: Database,
  { id, lastError }: { id: string; lastError: string | null },
) {
  await transaction.updateTable('enquiryReplies').set({ givenUpAfter: lastError }).where('mailId', '=', id).execute();
}
