import { randomUUID } from 'node:crypto';
import { isTimeZone, type MovedTime, maxUpcomingMeetings, type NewMeeting, type TimeSpan } from '@brace/contract';
import type { Insertable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { announce } from './announce.ts';
import { freeSlotAt, lockCalendar } from './availability.ts';
import type { MeetingNews } from './meeting-mails.ts';
import { upcomingMeetingsOf } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';
import { dropUnsentReminder, needsReminder } from './reminders.ts';
import type { ViewerZone } from './zones.ts';

const asBooked = { status: 'scheduled', sequence: 0, cancellationReason: '', isCancelledByAgency: 0 } as const;

type Details = Omit<Insertable<MeetingRow>, 'id' | 'createdAt' | 'awaitsReminder' | keyof typeof asBooked>;

export function insertMeeting(transaction: Database, details: Details, now: Date): Promise<MeetingRow> {
  const awaitsReminder = needsReminder(details, now) ? 1 : 0;
  return transaction
    .insertInto('meetings')
    .values({ ...details, ...asBooked, awaitsReminder, id: randomUUID(), createdAt: now.toISOString() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function insertClientsMeeting(
  transaction: Database,
  wish: NewMeeting & TimeSpan & Pick<MeetingRow, 'isBookedByAgency'>,
  { id: userId, companyId }: Pick<Account, 'id' | 'companyId'>,
  now: Date,
): Promise<MeetingRow> {
  const location = wish.mode === 'inPerson' ? wish.location : '';
  return insertMeeting(transaction, { ...wish, location, userId, companyId }, now);
}

async function revise(
  transaction: Database,
  { id, sequence }: MeetingRow,
  changes: Partial<MeetingRow>,
): Promise<MeetingRow> {
  await forgetAttempts(transaction, id);
  await dropUnsentReminder(transaction, id);
  return transaction
    .updateTable('meetings')
    .set({ ...changes, sequence: sequence + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function bookMeeting(transaction: Database, wish: NewMeeting, { actor: client, site, now }: Act<Account>) {
  await lockCalendar(transaction);
  const slot = await freeSlotAt(transaction, wish.startTime, { kind: 'meeting', site, now });
  if ((await upcomingMeetingsOf(transaction, client.companyId, now).execute()).length >= maxUpcomingMeetings) {
    throw new ApiError(409, 'tooManyMeetings', `A company can have at most ${maxUpcomingMeetings} upcoming meetings.`);
  }

  const meeting = await insertClientsMeeting(transaction, { ...wish, ...slot, isBookedByAgency: 0 }, client, now);
  await announce(transaction, { event: 'booked', meeting, client, site, now });
  return meeting;
}

/** Gives it a slot that `freeSlotAt` has found, and tells nobody. */
export function reschedule(
  transaction: Database,
  current: MeetingRow,
  { timezone = current.timezone, utcOffset, ...slot }: TimeSpan & Partial<ViewerZone>,
  { site, now }: Act,
): Promise<MeetingRow> {
  const dayOf = ({ startTime }: TimeSpan) => dateIn(new Date(startTime), site.timeZone);
  const isDayKnown = !current.awaitsReminder && dayOf(slot) === dayOf(current);

  return revise(transaction, current, {
    ...slot,
    timezone,
    // The old offset was for another instant, so it stays only where there is nothing else to go by.
    utcOffset: utcOffset ?? (isTimeZone(timezone) ? null : current.utcOffset),
    awaitsReminder: !isDayKnown && needsReminder(slot, now) ? 1 : 0,
  });
}

/** Read the meeting after `lockCalendar`, in the same transaction. */
export async function moveMeeting(transaction: Database, current: MeetingRow, wish: MovedTime, act: Act<Account>) {
  const { actor: client, site, now } = act;
  // A repeated request finds the meeting moved already.
  if (Date.parse(wish.startTime) === Date.parse(current.startTime)) return current;

  const slot = await freeSlotAt(transaction, wish.startTime, { kind: 'meeting', site, now });
  const meeting = await reschedule(transaction, current, { ...wish, ...slot }, act);
  await announce(transaction, { event: 'moved', meeting, client, site, now });
  return meeting;
}

/** Read the meeting after `lockCalendar`, in the same transaction. */
export async function cancelMeeting(
  transaction: Database,
  current: MeetingRow,
  { actor, site, now }: Act,
  { byAgency, isLeaving }: Pick<MeetingNews, 'byAgency' | 'isLeaving'> = {},
): Promise<void> {
  const meeting = await revise(transaction, current, {
    status: 'cancelled',
    isCancelledByAgency: byAgency ? 1 : 0,
    cancellationReason: byAgency?.reason ?? '',
  });
  const client = byAgency ? undefined : actor;
  await announce(transaction, { event: 'cancelled', meeting, client, byAgency, isLeaving, site, now });
}
