import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { emailAddress, longText, missingOrInvalid, orEmpty, required, shortText } from '../http/text-fields.ts';
import { meetingModes, meetingTypes } from './meeting-rules.ts';

// Only the server can tell whether it knows the zone.
const timezone = shortText(64).check(
  required,
  z.refine((name) => /^[a-z][\w+-]*(\/[\w+-]+)*$/i.test(name), 'invalid'),
);

const isOffset = z.refine<number>((minutes) => Number.isInteger(minutes) && Math.abs(minutes) <= 14 * 60, 'invalid');

export const chosenTime = z.object({
  startTime: z.iso.datetime({ offset: true, error: missingOrInvalid }),
  /** The booker's, in which their mail states the time. */
  timezone,
  /** Minutes east of UTC that the booker's browser has for `startTime`. Its zone data may be newer than the server's. */
  utcOffset: z.optional(z.number('invalid').check(isOffset)),
});
export type ChosenTime = z.infer<typeof chosenTime>;

export const movedTime = z.partial(chosenTime, { timezone: true });
export type MovedTime = z.infer<typeof movedTime>;

export const meetingDetails = z.object({
  type: z.enum(meetingTypes, { error: missingOrInvalid }),
  mode: z.enum(meetingModes, { error: missingOrInvalid }),
  title: shortText(200).check(required),
  description: orEmpty(longText(2000)),
  location: orEmpty(shortText(300)),
});

export const hasPlace = z.refine<{ mode: string; location: string }>(
  ({ mode, location }) => mode !== 'inPerson' || location !== '',
  {
    path: ['location'],
    error: 'required',
    when: ({ value }) => typeof value === 'object' && value !== null,
  },
);

export const newMeeting = z.extend(chosenTime, meetingDetails.shape).check(hasPlace);
export type NewMeeting = z.infer<typeof newMeeting>;

export const newConsultation = z.extend(chosenTime, {
  name: shortText(200).check(required),
  email: emailAddress(),
  message: orEmpty(longText(2000)),
  language: z.optional(shortText(35)),
});
export type NewConsultation = z.infer<typeof newConsultation>;

export const calendarDay = z.iso.date({ error: missingOrInvalid }).check(z.regex(/^2/, 'invalid'));

/** One day or one whole month, as the calendar of that zone has it. */
export const slotQuery = z
  .object({
    date: z.optional(calendarDay),
    month: z.optional(z.string('invalid').check(z.regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'invalid'))),
    timezone: z.optional(timezone),
    utcOffset: z.optional(z.coerce.number('invalid').check(isOffset)),
  })
  .check(z.refine(({ date, month }) => Boolean(date ?? month), { path: ['date'], error: 'required' }));

export const timeSpan = z.object({ startTime: instant, endTime: instant });
export type TimeSpan = z.infer<typeof timeSpan>;

export const slot = z.extend(timeSpan, { available: z.boolean() });
export type Slot = z.infer<typeof slot>;

export const meeting = z.extend(timeSpan, {
  id: z.string(),
  userId: z.nullable(z.string()),
  type: z.enum(meetingTypes),
  mode: z.enum(meetingModes),
  title: z.string(),
  description: z.string(),
  location: z.string(),
  /** Where to join an online meeting, when the agency has set an address. */
  meetingUrl: z.optional(z.string()),
  timezone: z.string(),
  duration: z.int(),
  status: z.enum(['scheduled', 'cancelled']),
  /** The agency's, or empty. */
  cancellationReason: z.string(),
  createdAt: instant,
});
export type Meeting = z.infer<typeof meeting>;
