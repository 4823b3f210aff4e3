import { type Expression, type SqlBool, sql } from 'kysely';
import { instantAfter, minuteMs, msUntil } from './clock.ts';

// An end that lies further ahead than its window is long was set by a clock that has since been put back. It is
// ignored, or the limit would hold for as long as the clock was wrong. Instances' clocks may differ by this much.
const leewayMs = minuteMs / 2;

/** What is left of a limit's window, or zero. */
export function msLeft(endsAt: string | null, windowMs: number, now: Date): number {
  const leftMs = msUntil(endsAt, now);
  return leftMs > windowMs + leewayMs ? 0 : leftMs;
}

/** The same rule, for a column that holds the window's end. */
export function isWindowOver(column: string, windowMs: number, now: Date): Expression<SqlBool> {
  const endsAt = sql.ref(column);
  return sql`(${endsAt} <= ${now.toISOString()} or ${endsAt} > ${instantAfter(now, windowMs + leewayMs)})`;
}

/** For an upsert into a table of counts: one more in the running window, or the first in a new one. */
export function countInWindow(table: 'mailCounts' | 'writeCounts', windowMs: number, now: Date) {
  const [count, resetsAt] = [`${table}.count`, `${table}.resetsAt`];
  const isOver = isWindowOver(resetsAt, windowMs, now);
  return {
    count: sql<number>`case when ${isOver} then 1 else ${sql.ref(count)} + 1 end`,
    resetsAt: sql<string>`case when ${isOver} then excluded.resets_at else ${sql.ref(resetsAt)} end`,
  };
}
