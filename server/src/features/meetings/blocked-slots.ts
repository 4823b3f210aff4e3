import type { Database } from '../../platform/database/open-database.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import type { Period } from './slot-times.ts';

/** The starts of the blocked slots that reach into the period's slots. */
export async function blocksAround(database: Database, { from, to }: Period): Promise<Date[]> {
  const rows = await database
    .selectFrom('blockedSlots')
    .select('startTime')
    .where('startTime', '>', instantAfter(from, -hourMs))
    .where('startTime', '<', instantAfter(to, hourMs))
    .execute();
  return rows.map(({ startTime }) => new Date(startTime));
}

/** Says whether any was free until now. Call `lockCalendar` first. */
export async function blockSlots(transaction: Database, starts: Date[]): Promise<boolean> {
  if (starts.length === 0) return false;

  const added = await transaction
    .insertInto('blockedSlots')
    .values(starts.map((start) => ({ startTime: start.toISOString() })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('startTime')
    .execute();
  return added.length > 0;
}

/** Says whether any of it was blocked. Call `lockCalendar` first. */
export async function openPeriod(transaction: Database, { from, to }: Period): Promise<boolean> {
  const removed = await transaction
    .deleteFrom('blockedSlots')
    .where('startTime', '>', instantAfter(from, -hourMs))
    .where('startTime', '<', to.toISOString())
    .returning('startTime')
    .execute();
  return removed.length > 0;
}
