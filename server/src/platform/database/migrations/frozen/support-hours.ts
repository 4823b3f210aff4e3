import { TZDate } from '@date-fns/tz';

// The rules for due times, as migration 010 was released with them. The live rules may change, and these must not.

const hourMs = 3_600_000;
const weekend = [0, 6];
const opensAt = 9;
const closesAt = 18;
const promisedHours = { urgent: 4, ordinary: 9 };

type Urgency = { category: string; priority: string };

export function isUrgent({ category, priority }: Urgency): boolean {
  return category === 'urgent' || priority === 'high';
}

/** The columns of a request that has waited for the agency since that instant. */
export function waitFrom(since: Date, request: Urgency, agencyZone: string) {
  const hours = isUrgent(request) ? promisedHours.urgent : promisedHours.ordinary;
  return { waitingSince: since.toISOString(), dueAt: addSupportHours(since, hours, agencyZone).toISOString() };
}

/** Each day opens and closes on the agency's clock, so daylight time needs no care of its own. */
function addSupportHours(since: Date, hours: number, agencyZone: string): Date {
  const first = new TZDate(since, agencyZone);
  let remainingMs = hours * hourMs;

  for (let day = first.getDate(); ; day++) {
    const at = (hour: number) => new TZDate(first.getFullYear(), first.getMonth(), day, hour, agencyZone);
    if (weekend.includes(at(opensAt).getDay())) continue;

    const startMs = Math.max(at(opensAt).getTime(), since.getTime());
    const openMs = Math.max(0, at(closesAt).getTime() - startMs);
    if (remainingMs <= openMs) return new Date(startMs + remainingMs);
    remainingMs -= openMs;
  }
}
