import * as z from 'zod';

/** In the order of `Date`'s `getDay`. */
export const weekdays = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;

export const slotMinutes = 60;

const notATime = 'must be a time of day in quotes, such as "09:00"';

/** Gives the minutes since midnight. */
const timeOfDay = z
  .string(notATime)
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, notATime)
  .transform((time) => Number(time.slice(0, -3)) * 60 + Number(time.slice(-2)));

const weekday = z.enum(weekdays, 'must be "mon", "tue", "wed", "thu", "fri", "sat" or "sun"');

const range = z
  .strictObject(
    {
      days: z.array(weekday, 'must be a list, such as ["mon", "tue"]').min(1, 'must name at least one day'),
      from: timeOfDay,
      to: timeOfDay,
    },
    'must look like { "days": ["mon", "tue"], "from": "09:00", "to": "17:00" }',
  )
  .refine(({ from, to }) => to - from >= slotMinutes, {
    path: ['to'],
    error: 'must be at least an hour after "from", on the same day',
    when: ({ issues }) => issues.length === 0,
  });
type Range = z.output<typeof range>;

function refuseOverlaps(ranges: Range[], context: z.RefinementCtx): void {
  for (const [index, { days, from, to }] of ranges.entries()) {
    const atThatTime = ranges.slice(0, index).filter((earlier) => earlier.from < to && from < earlier.to);
    const day = days.find((each) => atThatTime.some((earlier) => earlier.days.includes(each)));
    if (day) context.addIssue({ code: 'custom', path: [index], message: `overlaps an earlier range on "${day}"` });
  }
}

/** When meetings can be booked, on the agency's clock. A single range needs no list around it. */
export const workingHoursSetting = z
  .preprocess(
    (value) => (Array.isArray(value) ? value : [value]),
    z.array(range).min(1, 'must have at least one range').superRefine(refuseOverlaps),
  )
  .prefault([{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], from: '09:00', to: '17:00' }]);
