import { failureInboxItem, isLoadFailure, type PackageFailure } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { InboxSource } from '../../platform/inbox/inbox-source.ts';
import { comesAfter } from '../../platform/records/paging.ts';
import { earlierVersion, readHistory } from '../releases/history.ts';
import { readLive } from '../releases/live-pointer.ts';
import type { FailureRow } from './failure-rows.ts';

/** Empty where a rollback would undo another version, or find nothing to go back to. */
export async function rollbackCommandFor(database: Database, packageName: string, version: string): Promise<string> {
  if ((await readLive(database))?.packages[packageName] !== version) return '';
  const canRollBack = earlierVersion(await readHistory(database), packageName) !== undefined;
  return canRollBack ? `portal rollback ${packageName}` : '';
}

async function toFailure(database: Database, row: FailureRow): Promise<PackageFailure> {
  const { packageName, version, count, lastAt, message, path, source, alertedAt } = row;
  const rollbackCommand = isLoadFailure(message) ? '' : await rollbackCommandFor(database, packageName, version);
  return { package: packageName, version, count, lastAt, message, path, source, alertedAt, rollbackCommand };
}

export async function listFailures(database: Database): Promise<PackageFailure[]> {
  const rows = await database.selectFrom('packageFailures').selectAll().orderBy('lastAt', 'desc').execute();
  return Promise.all(rows.map((row) => toFailure(database, row)));
}

/** A failure waits until its version leaves the site, or a founder dismisses it. */
export const failureInbox: InboxSource = {
  group: 'urgent',
  item: failureInboxItem,
  apiLevel: 9,

  async read(database, { limit, after }) {
    const live = Object.entries((await readLive(database))?.packages ?? {});
    let query = database
      .selectFrom('packageFailures')
      .selectAll()
      .where((where) => where.or(live.map(([packageName, version]) => where.and({ packageName, version }))))
      .where('alertedAt', 'is not', null)
      .where('dismissedAt', 'is', null)
      .$narrowType<{ alertedAt: string }>();
    if (after) query = query.where(comesAfter({ alertedAt: after.dueAt, id: after.id }, 'asc'));

    const rows = await query.orderBy('alertedAt').orderBy('id').limit(limit).execute();
    return Promise.all(
      rows.map(async (row) => ({
        kind: 'failure',
        id: row.id,
        from: row.packageName,
        waitingSince: row.alertedAt,
        dueAt: row.alertedAt,
        isUrgent: true,
        failure: await toFailure(database, row),
      })),
    );
  },
};
