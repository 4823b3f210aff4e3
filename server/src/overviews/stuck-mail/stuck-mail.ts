import type { MailReport } from '@brace/contract';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { recordOverviewChange } from '../audit/overview-actions.ts';

const shownMails = 20;

const isStuck = sql<boolean>`status in ('pending', 'failed') and last_error is not null`;

/** Never the content, which may hold a reset code. */
export async function reportStuckMail(database: Database): Promise<Pick<MailReport, 'stuckCount' | 'stuck'>> {
  const stuck = database.selectFrom('outbox').where(isStuck);
  const { count } = await stuck.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const rows = await stuck
    .select(['id', 'recipient', 'subject', 'status', 'attempts', 'lastError', 'createdAt'])
    .orderBy('createdAt')
    .orderBy('id')
    .limit(shownMails)
    .$narrowType<{ lastError: string }>()
    .execute();

  return {
    stuckCount: count,
    stuck: rows.map((row) => ({ ...row, status: row.status === 'failed' ? 'refused' : 'delayed' })),
  };
}

function requeueStuck(transaction: Database, now: Date) {
  // A mail that is on its way keeps its lease, or a second sender would take it too.
  const dueAt = sql<string>`coalesce(lease_ends_at, ${now.toISOString()})`;
  return transaction.updateTable('outbox').set({ status: 'pending', dueAt }).where(isStuck);
}

export async function retryMail(transaction: Database, id: string, act: Act): Promise<void> {
  const { recipient } = await requeueStuck(transaction, act.now)
    .where('id', '=', id)
    .returning('recipient')
    .executeTakeFirstOrThrow(noSuchMail);
  await recordOverviewChange(transaction, { action: 'mailRetried', subjectId: id, label: recipient }, act);
}

export async function retryAllMail(transaction: Database, act: Act): Promise<void> {
  const { numUpdatedRows } = await requeueStuck(transaction, act.now).executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) await recordOverviewChange(transaction, { action: 'allMailRetried' }, act);
}

export async function discardMail(transaction: Database, features: Feature[], id: string, act: Act): Promise<void> {
  const { recipient: label, lastError } = await transaction
    .deleteFrom('outbox')
    .where('id', '=', id)
    .where(isStuck)
    .returning(['recipient', 'lastError'])
    .executeTakeFirstOrThrow(noSuchMail);
  for (const feature of features) await feature.onMailUndelivered?.(transaction, { id, lastError });
  await recordOverviewChange(transaction, { action: 'mailDiscarded', subjectId: id, label }, act);
}

function noSuchMail(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such stuck mail. It may have been sent in the meantime.');
}
