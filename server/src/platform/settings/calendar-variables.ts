import * as z from 'zod';

export const busyCalendarUrls = z.string().transform((list) => list.split(/\s+/));
