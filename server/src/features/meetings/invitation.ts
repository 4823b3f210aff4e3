import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { joinAddress } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';

interface InvitationDetails {
  method: 'REQUEST' | 'CANCEL' | 'PUBLISH';
  summary: string;
  description: string;
  /** Absent in a file to import, which invites nobody. */
  attendee?: string;
  site: SiteConfig;
  now: Date;
}

/** One UID for the meeting's life and a growing SEQUENCE, so that calendars update their entry instead of adding one. */
export function invitation(
  meeting: MeetingRow,
  { method, summary, description, attendee, site, now }: InvitationDetails,
): string {
  const url = joinAddress(meeting, site);
  const calendar = ical({ method: ICalCalendarMethod[method], prodId: '//brace-portal//meetings//EN' });

  calendar.createEvent({
    id: meeting.id,
    sequence: meeting.sequence,
    stamp: now,
    start: new Date(meeting.startTime),
    end: new Date(meeting.endTime),
    status: meeting.status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary,
    description: description || undefined,
    location: url ?? (meeting.location || undefined),
    url,
    organizer: { name: site.name, email: site.email },
    attendees: attendee ? [{ email: attendee, status: ICalAttendeeStatus.ACCEPTED, rsvp: false }] : [],
  });
  return calendar.toString();
}
