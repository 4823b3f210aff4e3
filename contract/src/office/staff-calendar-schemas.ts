import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { isTimeZone } from '../meetings/meeting-rules.ts';
import {
  calendarDay,
  chosenTime,
  hasPlace,
  meeting,
  meetingDetails,
  newConsultation,
  timeSpan,
} from '../meetings/meeting-schemas.ts';
import { defaultLanguage, languageCodes } from '../site/languages.ts';
import { pageQuery, seenVersion } from './staff-calls.ts';

/** `upcoming` is soonest first, and `past` and `cancelled` latest first. */
export const meetingPeriods = ['upcoming', 'past', 'cancelled'] as const;

/** Without a period it lists all, latest first. */
export const meetingQuery = z.extend(pageQuery, {
  period: z.optional(z.enum(meetingPeriods, 'invalid')),
  clientId: z.optional(shortText(64)),
  /** Only the consultations of the guest with this address. */
  guestEmail: z.optional(shortText(320)),
  /** Only those that still stand in time that a founder has blocked. */
  inBlockedTime: z.optional(z.enum(['true', 'false'], 'invalid')),
});

/** A guest's consultation has no `userId`. */
export const staffMeeting = z.extend(meeting, {
  version: z.int(),
  attendee: z.object({ name: z.string(), email: z.string() }),
});
export type StaffMeeting = z.infer<typeof staffMeeting>;

const { startTime } = chosenTime.shape;

/** In which their mail states the time. Without it, that is the zone of their latest meeting, or else the agency's. */
const timezone = orEmpty(shortText(64).check(z.refine((name) => name === '' || isTimeZone(name), 'invalid')));

export const agencyMeeting = z
  .extend(meetingDetails, { clientId: shortText(64).check(required), startTime, timezone })
  .check(hasPlace);
export type AgencyMeeting = z.infer<typeof agencyMeeting>;

export const agencyConsultation = z.extend(z.pick(newConsultation, { name: true, email: true }), {
  language: z._default(z.enum(languageCodes, 'invalid'), defaultLanguage),
  startTime,
  timezone,
});
export type AgencyConsultation = z.infer<typeof agencyConsultation>;

export const agencyMove = z.object({ startTime, ...seenVersion });
export type AgencyMove = z.infer<typeof agencyMove>;

export const bookedTime = z.extend(timeSpan, { id: z.string() });

export const meetingCancellation = z.object({ reason: orEmpty(longText(2000)) });

export const weekQuery = z.object({ from: calendarDay });

/** One of the days that have working hours or a meeting, among the seven that start at `from`, in the agency's zone. */
export const agencyDay = z.object({
  date: z.string(),
  /** By the site config. Its slots count as blocked, and cannot be opened. */
  isHoliday: z.boolean(),
  slots: z.array(
    z.extend(timeSpan, {
      isBlocked: z.boolean(),
      /** By one of the founders' own calendars. */
      isBusy: z.boolean(),
      meeting: z.nullable(staffMeeting),
    }),
  ),
});
export type AgencyDay = z.infer<typeof agencyDay>;

const calendarFailureReason = z.enum(['unreachable', 'timedOut', 'refused', 'tooLarge', 'notCalendar', 'tooComplex']);
export type CalendarFailureReason = z.infer<typeof calendarFailureReason>;

/** One of the founders' own calendars. Its address is a secret, so it is known by its place in the setting, from 1. */
export const busyCalendar = z.object({
  position: z.int(),
  /** When it gave the answer that counts. */
  readAt: z.nullable(instant),
  /** How many events of that answer could be read only in part, or not at all. */
  doubtfulEvents: z.int(),
  /** `httpStatus` comes with `refused`. */
  failure: z.nullable(z.object({ reason: calendarFailureReason, httpStatus: z.nullable(z.int()), since: instant })),
});
export type BusyCalendar = z.infer<typeof busyCalendar>;

const isBlocked = z.boolean({ error: missingOrInvalid });

export const slotBlock = z.object({ isBlocked, startTime });
export type SlotBlock = z.infer<typeof slotBlock>;

const longestBlockMs = 366 * 24 * 60 * 60_000;

/** Both days count, in the agency's zone. */
export const dayRange = z
  .object({ firstDay: calendarDay, lastDay: calendarDay })
  .check(
    z.refine(
      ({ firstDay, lastDay }) => lastDay >= firstDay && Date.parse(lastDay) - Date.parse(firstDay) < longestBlockMs,
      { path: ['lastDay'], error: 'invalidDayRange' },
    ),
  );

export const dayBlock = z.safeExtend(dayRange, { isBlocked });
export type DayBlock = z.infer<typeof dayBlock>;

/** A block cancels nothing: this counts the meetings that still stand in the blocked time. */
export const blockOutcome = z.object({ meetings: z.int() });
export type BlockOutcome = z.infer<typeof blockOutcome>;
