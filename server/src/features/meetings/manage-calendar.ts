import type { BlockOutcome, DayBlock, SlotBlock } from '@brace/contract';
import { eraseTraces } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../platform/http/api-error.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { editConflict } from '../../platform/records/versions.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { lockCalendar } from './availability.ts';
import { blockPeriod, openPeriod } from './blocked-slots.ts';
import { cancelMeeting } from './booking.ts';
import { auditedAs, meetingActions, recordMeetingChange } from './meeting-audit.ts';
import { noSuchMeeting, upcomingMeetings } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';
import { type Period, periodIn, slotStarts } from './slot-times.ts';

/** One that has been cancelled or is over is a conflict, since the founder saw it as upcoming. */
export async function lockUpcomingMeeting(transaction: Database, id: string, now: Date): Promise<MeetingRow> {
  await lockCalendar(transaction);
  const meeting = await transaction.selectFrom('meetings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!meeting) throw noSuchMeeting();
  if (meeting.status === 'cancelled' || meeting.endTime <= now.toISOString()) throw editConflict();
  return meeting;
}

export async function cancelForAgency(
  transaction: Database,
  id: string,
  reason: string,
  act: Act<Account>,
): Promise<void> {
  const meeting = await lockUpcomingMeeting(transaction, id, act.now);
  await cancelMeeting(transaction, meeting, act, { byAgency: { name: fullName(act.actor), reason } });
  await recordMeetingChange(transaction, { action: 'meetingCancelled', ...auditedAs(meeting) }, act);
}

/** Erases a guest's consultation in any state, and mails nobody. A client's meetings go with their account. */
export async function deleteConsultation(transaction: Database, id: string, act: Act): Promise<void> {
  await lockCalendar(transaction);
  const { guestName, guestEmail, createdAt } = await transaction
    .deleteFrom('meetings')
    .where('id', '=', id)
    .where('userId', 'is', null)
    .returning(['guestName', 'guestEmail', 'createdAt'])
    .$narrowType<{ guestName: string; guestEmail: string }>()
    .executeTakeFirstOrThrow(() => new ApiError(404, 'notFound', 'There is no such consultation.'));

  await eraseTraces(transaction, meetingActions, id, { address: guestEmail, name: guestName, instants: [createdAt] });
  await recordMeetingChange(transaction, { action: 'consultationDeleted', subjectId: id }, act);
}

export function setSlotBlocked(transaction: Database, { startTime, isBlocked }: SlotBlock, act: Act) {
  const from = new Date(startTime);
  const period = { from, to: new Date(from.getTime() + hourMs) };
  const [start] = slotStarts(period, act.site);
  if (start?.getTime() !== from.getTime()) throw invalidFields({ startTime: 'notBookable' });
  return setBlocked(transaction, period, isBlocked, act);
}

export function setDaysBlocked(transaction: Database, { firstDay, lastDay, isBlocked }: DayBlock, act: Act) {
  const { timeZone } = act.site;
  const period = { from: periodIn(firstDay, timeZone).from, to: periodIn(lastDay, timeZone).to };
  return setBlocked(transaction, period, isBlocked, act);
}

async function setBlocked(transaction: Database, period: Period, isBlocked: boolean, act: Act) {
  await lockCalendar(transaction);
  const hasChanged = isBlocked
    ? await blockPeriod(transaction, period)
    : await openPeriod(transaction, period, act.site);

  const [from, to] = [period.from.toISOString(), period.to.toISOString()];
  const action = isBlocked ? 'timeBlocked' : 'timeOpened';
  if (hasChanged) await recordMeetingChange(transaction, { action, from, to }, act);

  const standing = upcomingMeetings(transaction, act.now).where('endTime', '>', from).where('startTime', '<', to);
  return { meetings: isBlocked ? (await standing.execute()).length : 0 } satisfies BlockOutcome;
}
