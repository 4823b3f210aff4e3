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
  // Holidays may leave too few.
  if (starts.length <= 16) return;
  const slot = (index: number) => ({ startTime: starts[index]?.toISOString() ?? '', timezone });

  await bookMeeting(transaction, { ...meeting, ...slot(1) }, { ...act, actor: hotelier });
  await bookConsultation(transaction, { ...guest, ...slot(4), language: 'en' }, act);

  // A day has eight slots, so this one is on a later day than both.
  const day = dateIn(new Date(slot(16).startTime), timezone);
  await setDaysBlocked(transaction, { firstDay: day, lastDay: day, isBlocked: true }, act);
}
