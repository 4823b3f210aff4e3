import { type AgencyConsultation, type AgencyMeeting, type AgencyMove, isTimeZone, roleHas } from '@brace/contract';
import { lockClient } from '../../identity/accounts/lock-client.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { refuseIfChanged } from '../../platform/records/versions.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { announce } from './announce.ts';
import { freeSlotAt, lockCalendar } from './availability.ts';
import { insertClientsMeeting, reschedule } from './booking.ts';
import { laterCancelToken } from './cancel-links.ts';
import { insertConsultation, refuseSecondConsultation } from './consultations.ts';
import { lockUpcomingMeeting } from './manage-calendar.ts';
import { auditedAs, recordMeetingChange } from './meeting-audit.ts';
import type { MeetingRow } from './meeting-rows.ts';

const byAgency = ({ actor }: Act<Account>) => ({ name: fullName(actor), reason: '' });

/** It is stored for a repeated call, so it says nothing about the client. */
const answerFor = ({ id, startTime, endTime }: MeetingRow) => ({ id, startTime, endTime });

/** The zone of their latest meeting, or else the agency's. */
async function usualZone(
  transaction: Database,
  whose: { userId: string } | { guestEmailKey: string },
  { site }: Act,
): Promise<string> {
  const latest = await transaction
    .selectFrom('meetings')
    .select('timezone')
    .where((where) => where.and(whose))
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return latest && isTimeZone(latest.timezone) ? latest.timezone : site.timeZone;
}

async function announceBooking(transaction: Database, meeting: MeetingRow, act: Act<Account>, cancelToken?: string) {
  const { site, now } = act;
  await announce(transaction, { event: 'booked', meeting, cancelToken, byAgency: byAgency(act), site, now });
  await recordMeetingChange(transaction, { action: 'meetingBooked', ...auditedAs(meeting) }, act);
  return answerFor(meeting);
}

export async function bookForClient(transaction: Database, { clientId, ...wish }: AgencyMeeting, act: Act<Account>) {
  const client = await lockClient(transaction, clientId);
  if (client.disabledAt || client.closedAt || !roleHas(client.companyRole, 'projects')) {
    throw new ApiError(409, 'cannotSeeMeetings', 'This account is disabled, or its role cannot see meetings.');
  }

  await lockCalendar(transaction);
  const slot = await freeSlotAt(transaction, wish.startTime, { ...act, kind: 'meeting', isByAgency: true });
  const timezone = wish.timezone || (await usualZone(transaction, { userId: client.id }, act));
  const details = { ...wish, ...slot, timezone, isBookedByAgency: 1 } as const;
  const meeting = await insertClientsMeeting(transaction, details, client, act.now);
  return announceBooking(transaction, meeting, act);
}

export async function bookForGuest(transaction: Database, wish: AgencyConsultation, act: Act<Account>) {
  await lockCalendar(transaction);
  const slot = await freeSlotAt(transaction, wish.startTime, { ...act, kind: 'consultation', isByAgency: true });
  // It binds a founder too, since it keeps two of them from booking for the same enquirer.
  await refuseSecondConsultation(transaction, wish.email, act.now);

  const timezone = wish.timezone || (await usualZone(transaction, { guestEmailKey: addressKey(wish.email) }, act));
  const details = { ...wish, ...slot, timezone, message: '', isBookedByAgency: 1 } as const;
  const { meeting, cancelToken } = await insertConsultation(transaction, details, act.now);
  return announceBooking(transaction, meeting, act, cancelToken);
}

export async function moveForAgency(transaction: Database, id: string, wish: AgencyMove, act: Act<Account>) {
  const { site, now, appSecret } = act;
  const current = await lockUpcomingMeeting(transaction, id, now);
  // A repeated request finds the meeting moved already.
  if (Date.parse(wish.startTime) === Date.parse(current.startTime)) return answerFor(current);
  refuseIfChanged({ version: current.sequence }, wish.version);

  const kind = current.userId ? 'meeting' : 'consultation';
  const slot = await freeSlotAt(transaction, wish.startTime, { site, now, kind, isByAgency: true });
  const meeting = await reschedule(transaction, current, slot, act);

  const cancelToken = meeting.userId ? undefined : laterCancelToken(id, appSecret);
  await announce(transaction, { event: 'moved', meeting, cancelToken, byAgency: byAgency(act), site, now });
  const move = { from: current.startTime, to: meeting.startTime };
  await recordMeetingChange(transaction, { action: 'meetingMoved', ...auditedAs(meeting), ...move }, act);
  return answerFor(meeting);
}
