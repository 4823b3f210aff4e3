import { type AgencyDay, bookingRules, type meetingQuery, officePageSize, type StaffMeeting } from '@brace/contract';
import type { InferResult } from 'kysely';
import type * as z from 'zod/mini';
import { companyIdOf } from '../../identity/accounts/membership.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { comesAfter, filterBy, unknownCursor } from '../../platform/records/paging.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { addDays, dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs, hourMs, instantAfter } from '../../platform/time/clock.ts';
import { blocksAround } from './blocked-slots.ts';
import { busyDuring } from './busy/busy-calendars.ts';
import { noSuchMeeting, toMeeting, upcomingMeetings } from './meeting-queries.ts';
import { isHoliday, periodIn, slotStarts, slotsOverlap } from './slot-times.ts';

export async function listAllMeetings(
  database: Database,
  filters: z.infer<typeof meetingQuery>,
  { site, now }: Pick<Act, 'site' | 'now'>,
): Promise<StaffMeeting[]> {
  const { limit = officePageSize, before, period, clientId, guestEmail, inBlockedTime } = filters;
  const direction = period === 'upcoming' ? 'asc' : 'desc';
  let query = withAttendees(database).orderBy('startTime', direction).orderBy('meetings.id', direction).limit(limit);

  if (clientId) query = query.where('meetings.companyId', '=', companyIdOf(database, clientId));
  if (guestEmail) query = query.where('guestEmailKey', '=', addressKey(guestEmail));
  if (period) query = query.where(filterBy('status', period === 'cancelled' ? 'cancelled' : 'scheduled', filters));
  if (period === 'upcoming') query = query.where('endTime', '>', now.toISOString());
  if (period === 'past') query = query.where('endTime', '<=', now.toISOString());
  if (inBlockedTime === 'true') {
    const ids = await idsInBlockedTime(database, site, now);
    if (ids.length === 0) return [];
    query = query.where('meetings.id', 'in', ids);
  }

  // The index knows only the start, so the first page is told where to begin. A later one begins at its cursor.
  if (before) {
    const last = await withAttendees(database).where('meetings.id', '=', before).executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ startTime: last.startTime, 'meetings.id': last.id }, direction));
  } else if (period === 'upcoming') {
    query = query.where('startTime', '>', instantAfter(now, -hourMs));
  } else if (period === 'past') {
    query = query.where('startTime', '<', now.toISOString());
  }
  return (await query.execute()).map((row) => toStaffMeeting(row, site));
}

export async function readMeeting(database: Database, id: string, site: SiteConfig): Promise<StaffMeeting> {
  const row = await withAttendees(database).where('meetings.id', '=', id).executeTakeFirstOrThrow(noSuchMeeting);
  return toStaffMeeting(row, site);
}

export async function readWeek(database: Database, firstDay: string, site: SiteConfig): Promise<AgencyDay[]> {
  const lastDay = addDays(firstDay, 6);
  const week = { from: periodIn(firstDay, site.timeZone).from, to: periodIn(lastDay, site.timeZone).to };
  const blocks = await blocksAround(database, week);
  const isBusy = await busyDuring(database, week);
  const meetings = await withAttendees(database)
    .where('status', '=', 'scheduled')
    .where('startTime', '>=', week.from.toISOString())
    .where('startTime', '<', week.to.toISOString())
    // Of two in one slot, the later one is then shown at its own time.
    .orderBy('startTime')
    .execute();

  const inSlots = slotStarts(week, site).map((start) => ({
    start,
    meeting: meetings.find(({ startTime }) => slotsOverlap(new Date(startTime), start)),
  }));
  // What was booked under other working hours gets a slot of its own.
  const outside = meetings
    .filter((meeting) => !inSlots.some((slot) => slot.meeting === meeting))
    .map((meeting) => ({ start: new Date(meeting.startTime), meeting }));
  const inOrder = [...inSlots, ...outside].sort((first, second) => first.start.getTime() - second.start.getTime());

  const days = new Map<string, AgencyDay['slots']>();
  for (const { start, meeting } of inOrder) {
    const date = dateIn(start, site.timeZone);
    const slot = {
      startTime: start.toISOString(),
      endTime: instantAfter(start, hourMs),
      isBlocked: isClosed(start, blocks, site),
      isBusy: isBusy(start),
      meeting: meeting ? toStaffMeeting(meeting, site) : null,
    };
    days.set(date, [...(days.get(date) ?? []), slot]);
  }
  return [...days].map(([date, slots]) => ({ date, isHoliday: site.holidays.includes(date), slots }));
}

function isClosed(start: Date, blocks: Date[], site: SiteConfig): boolean {
  return isHoliday(start, site) || blocks.some((block) => slotsOverlap(block, start));
}

/** Compared here and not in SQL, which has no arithmetic on instants that both databases understand. */
async function idsInBlockedTime(database: Database, site: SiteConfig, now: Date): Promise<string[]> {
  const blocks = await blocksAround(database, {
    from: new Date(now.getTime() - hourMs),
    to: new Date(now.getTime() + bookingRules.meeting.daysAhead * dayMs),
  });
  const meetings = await upcomingMeetings(database, now).where('startTime', '>', instantAfter(now, -hourMs)).execute();
  return meetings.filter(({ startTime }) => isClosed(new Date(startTime), blocks, site)).map(({ id }) => id);
}

function withAttendees(database: Database) {
  return database
    .selectFrom('meetings')
    .leftJoin('users', 'users.id', 'meetings.userId')
    .selectAll('meetings')
    .select(['firstName', 'lastName', 'email']);
}

function toStaffMeeting(row: InferResult<ReturnType<typeof withAttendees>>[number], site: SiteConfig): StaffMeeting {
  const name = row.guestName ?? fullName({ firstName: row.firstName ?? '', lastName: row.lastName ?? '' });
  return {
    ...toMeeting(row, site),
    version: row.sequence,
    attendee: { name, email: row.guestEmail ?? row.email ?? '' },
  };
}
