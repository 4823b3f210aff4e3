import { emergencyHours, type SupportRequest } from '@brace/contract';
import { TZDate } from '@date-fns/tz';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { dateIn, isBusinessDay } from '../../platform/time/calendar-days.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';

const opensAt = 9;
const closesAt = 18;
const promisedHours = { urgent: 4, ordinary: 9 };

type Hours = Pick<SiteConfig, 'timeZone' | 'holidays'>;
type Urgency = Pick<SupportRequest, 'category' | 'priority'> & { emergencyCents?: number | null };

const isEmergency = ({ emergencyCents }: Urgency) => typeof emergencyCents === 'number';

export function isUrgent(request: Urgency): boolean {
  return isEmergency(request) || request.category === 'urgent' || request.priority === 'high';
}

/** The columns of a request that has waited for the agency since that instant. */
export function waitFrom(since: Date, request: Urgency, site: Hours) {
  const waitingSince = since.toISOString();
  if (isEmergency(request)) return { waitingSince, dueAt: instantAfter(since, emergencyHours * hourMs) };

  const hours = isUrgent(request) ? promisedHours.urgent : promisedHours.ordinary;
  return { waitingSince, dueAt: addSupportHours(since, hours, site).toISOString() };
}

/** Each day opens and closes on the agency's clock, so daylight time needs no care of its own. */
function addSupportHours(since: Date, hours: number, { timeZone: agencyZone, holidays }: Hours): Date {
  const first = new TZDate(since, agencyZone);
  let remainingMs = hours * hourMs;

  for (let day = first.getDate(); ; day++) {
    const at = (hour: number) => new TZDate(first.getFullYear(), first.getMonth(), day, hour, agencyZone);
    if (!isBusinessDay(dateIn(at(opensAt), agencyZone), holidays)) continue;

    const startMs = Math.max(at(opensAt).getTime(), since.getTime());
    const openMs = Math.max(0, at(closesAt).getTime() - startMs);
    if (remainingMs <= openMs) return new Date(startMs + remainingMs);
    remainingMs -= openMs;
  }
}
