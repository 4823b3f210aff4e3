import type { Meeting } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import type { MeetingRow } from './meeting-rows.ts';

export const noSuchMeeting = () => new ApiError(404, 'notFound', 'There is no such meeting.');

/** Scheduled, and not over yet. */
export function upcomingMeetings(database: Database, now: Date) {
  return database
    .selectFrom('meetings')
    .selectAll()
    .where('status', '=', 'scheduled')
    .where('endTime', '>', now.toISOString());
}

export function upcomingMeetingsOf(database: Database, companyId: string, now: Date) {
  return upcomingMeetings(database, now).where('companyId', '=', companyId).orderBy('startTime');
}

/** Also those that the agency has cancelled, which the client should not find simply gone. */
export function upcomingOrWithdrawnOf(database: Database, companyId: string, now: Date) {
  return database
    .selectFrom('meetings')
    .selectAll()
    .where('companyId', '=', companyId)
    .where('endTime', '>', now.toISOString())
    .where((where) => where.or({ status: 'scheduled', isCancelledByAgency: 1 }))
    .orderBy('startTime');
}

export function joinAddress({ mode }: MeetingRow, site: SiteConfig): string | undefined {
  return mode === 'online' ? site.meetingUrl : undefined;
}

export function toMeeting(row: MeetingRow, site: SiteConfig): Meeting {
  const { id, userId, type, mode, title, description, location, timezone, startTime, endTime, status, createdAt } = row;
  const duration = (Date.parse(endTime) - Date.parse(startTime)) / minuteMs;
  const meetingUrl = joinAddress(row, site);
  return {
    id,
    userId,
    type,
    mode,
    title,
    description,
    location,
    meetingUrl,
    timezone,
    startTime,
    endTime,
    duration,
    status,
    cancellationReason: row.cancellationReason,
    createdAt,
  };
}
