import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { bookMeeting } from './booking.ts';
import { bookConsultation } from './consultations.ts';
import { setDaysBlocked } from './manage-calendar.ts';
import { openSlotStarts } from './slot-times.ts';

const meeting = {
  type: 'project-discussion',
  mode: 'online',
  title: 'Scope of the booking platform',
  description: 'To agree on the features and the price.',
  location: '',
} as const;
const guest = { name: 'Alex Example', email: 'alex@example.com', message: 'The scope of the test.' };

/** A client's meeting, a guest's consultation and a blocked day, all within the next few working days. */
export async function storeSampleCalendar(transaction: Database, { hotelier, hoursAgo }: Demo): Promise<void> {
  const act = hoursAgo(0);
  const { timeZone: timezone } = act.site;
  const from = new Date(act.now.getTime() + dayMs);
  const starts = openSlotStarts({ from, to: new Date(from.getTime() + 13 * dayMs) }, act.site);
  const dayOf = (start: Date) => dateIn(start, timezone);
  const [, first, , , second] = starts;
  const blocked = second && starts.slice(16).find((start) => dayOf(start) > dayOf(second));
  // Holidays or short working hours may leave too few.
  if (!first || !second || !blocked) return;
  const at = (start: Date) => ({ startTime: start.toISOString(), timezone });

  await bookMeeting(transaction, { ...meeting, ...at(first) }, { ...act, actor: hotelier });
  await bookConsultation(transaction, { ...guest, ...at(second), language: 'en' }, act);
  await setDaysBlocked(transaction, { firstDay: dayOf(blocked), lastDay: dayOf(blocked), isBlocked: true }, act);
}
