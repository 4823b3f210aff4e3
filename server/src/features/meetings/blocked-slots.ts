import type { Database } from '../../platform/database/open-database.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import { type Period, slotStarts, slotsOverlap } from './slot-times.ts';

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

async function insertBlocks(transaction: Database, starts: Date[]): Promise<boolean> {
  if (starts.length === 0) return false;

  const added = await transaction
    .insertInto('blockedSlots')
    .values(starts.map((start) => ({ startTime: start.toISOString() })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('startTime')
    .execute();
  return added.length > 0;
}

/**
 * Blocks each of its hours, so that a day off stays one when the working hours change.
 * Says whether any was free until now. Call `lockCalendar` first.
 */
export function blockPeriod(transaction: Database, { from, to }: Period): Promise<boolean> {
  const length = (to.getTime() - from.getTime()) / hourMs;
  const starts = Array.from({ length }, (_, hour) => new Date(from.getTime() + hour * hourMs));
  return insertBlocks(transaction, starts);
}

/** Says whether any of it was blocked. Call `lockCalendar` first. */
export async function openPeriod(transaction: Database, { from, to }: Period, site: SiteConfig): Promise<boolean> {
  const removed = await transaction
    .deleteFrom('blockedSlots')
    .where('startTime', '>', instantAfter(from, -hourMs))
    .where('startTime', '<', to.toISOString())
    .returning('startTime')
    .execute();

  // A block may lie across two slots, and the one outside the period stays blocked.
  const before = slotStarts({ from: new Date(from.getTime() - 2 * hourMs), to: from }, site);
  const after = slotStarts({ from: to, to: new Date(to.getTime() + hourMs) }, site);
  const wasBlocked = (start: Date) => removed.some(({ startTime }) => slotsOverlap(new Date(startTime), start));
  await insertBlocks(
    transaction,
    [...before.filter((start) => !slotsOverlap(start, from)), ...after].filter(wasBlocked),
  );
  return removed.length > 0;
}
