// A day is its ISO date, which `Date` reads as midnight in UTC. Counting in UTC meets no clock change.

export function addDays(day: string, count: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export function daysSinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}
