export type Clock = () => Date;

export const systemClock: Clock = () => new Date();

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

export function instantAfter(now: Date, ms: number): string {
  return new Date(now.getTime() + ms).toISOString();
}

/** Zero when the instant has passed, or there is none. */
export function msUntil(instant: string | null, now: Date): number {
  return instant ? Math.max(0, Date.parse(instant) - now.getTime()) : 0;
}
