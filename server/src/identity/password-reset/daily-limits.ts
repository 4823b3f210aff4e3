import { dayMs } from '../../platform/time/clock.ts';
import { msLeft } from '../../platform/time/limit-windows.ts';
import type { Reset } from './reset-records.ts';

export const codeCap = { kind: 'resetCode', perDay: 10 };
const wrongTriesPerDay = 10;

export function wrongTriesToday({ dayEndsAt, wrongTriesToday }: Reset, now: Date): number {
  return msLeft(dayEndsAt, dayMs, now) > 0 ? wrongTriesToday : 0;
}

/** While the day's tries are used up no code works, not even a new one. */
export function triesBlockedUntil(reset: Reset, now: Date): string | undefined {
  return wrongTriesToday(reset, now) >= wrongTriesPerDay ? (reset.dayEndsAt ?? undefined) : undefined;
}

/** When all of these limits have ended, if any holds. */
export function lastEnd(...ends: (string | undefined)[]): string | undefined {
  return ends.filter(Boolean).sort().at(-1);
}
