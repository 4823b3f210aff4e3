import { randomUUID } from 'node:crypto';
import type { RecordedDownload, StaffOrder } from '@brace/contract';
import { holdCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import { addDays, endOfDay } from '../../../platform/time/calendar-days.ts';

type Download = Pick<RecordedDownload, 'kind' | 'number' | 'side'>;

async function countAgain(transaction: Database, orderId: string, download: Download, act: Act<Account>) {
  const yesterdaysEnd = endOfDay(addDays(todayOf(act), -1), act.site.timeZone).toISOString();
  const { numUpdatedRows } = await transaction
    .updateTable('testDownloads')
    .set((column) => ({ times: column('times', '+', 1) }))
    .where((where) => where.and({ ...download, orderId, readerId: act.actor.id }))
    .where('downloadedAt', '>', yesterdaysEnd)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Call it before the first byte is sent, so that nothing leaves unrecorded. */
export async function recordDownload(transaction: Database, order: StaffOrder, download: Download, act: Act<Account>) {
  const orderId = order.id;
  await holdCompany(transaction, order.client.companyId);
  if (download.kind === 'evidence' && (await countAgain(transaction, orderId, download, act))) return;

  await transaction
    .insertInto('testDownloads')
    .values({
      ...download,
      id: randomUUID(),
      orderId,
      position: await nextPosition(transaction, 'testDownloads', { orderId }),
      readerId: act.actor.id,
      name: fullName(act.actor),
      downloadedAt: act.now.toISOString(),
      times: 1,
    })
    .execute();
}

/** Newest first. */
export async function listDownloads(
  database: Database,
  orderId: string,
  { limit, before }: { limit?: number; before?: string } = {},
): Promise<RecordedDownload[]> {
  const own = database.selectFrom('testDownloads').where('orderId', '=', orderId);
  let query = own.orderBy('position', 'desc');
  if (limit) query = query.limit(limit);
  if (before) {
    const last = await own.select('position').where('id', '=', before).executeTakeFirstOrThrow(unknownCursor);
    query = query.where('position', '<', last.position);
  }
  return query.select(['id', 'kind', 'number', 'side', 'name', 'downloadedAt as at', 'times']).execute();
}
