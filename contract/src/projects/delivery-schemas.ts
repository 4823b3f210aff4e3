import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, orEmpty, required, shortText } from '../http/text-fields.ts';
import { attachmentLink, messageMaxLength } from '../threads/thread-schemas.ts';

/** The terms: silence accepts a delivery when this many business days have ended. */
export const acceptanceBusinessDays = 7;

function withScheme(link: string): string {
  return link === '' || /^[a-z][a-z\d+-]*:(?!\d)/i.test(link) ? link : `https://${link}`;
}

function isWebAddress(link: string): boolean {
  return /^https?:\/\/\S+$/i.test(link) && z.url().safeParse(link).success;
}

/** As JSON, or as a multipart form whose files are all named `attachments`. */
export const newDelivery = z.object({
  title: shortText(200).check(required),
  text: orEmpty(longText(messageMaxLength)),
  link: orEmpty(
    shortText(2000).check(
      z.overwrite(withScheme),
      z.refine((link) => link === '' || isWebAddress(link), 'invalidLink'),
    ),
  ),
  /** Its acceptance completes the order. A multipart form sends it as text. */
  isFinal: z.pipe(
    z.nullish(z.union([z.boolean(), z.enum(['true', 'false'])], 'invalid')),
    z.transform((value) => String(value) === 'true'),
  ),
});
export type NewDelivery = z.infer<typeof newDelivery>;

export const madeDelivery = z.object({ id: z.string(), acceptBy: z.iso.date(), attachments: z.array(attachmentLink) });

export const newObjection = z.object({ message: longText(messageMaxLength).check(required) });

/** An order has one `open` delivery at most. The next one leaves it `replaced`, and a cancellation `withdrawn`. */
const deliveryStatuses = ['open', 'accepted', 'objected', 'replaced', 'withdrawn'] as const;
export type DeliveryStatus = (typeof deliveryStatuses)[number];

/** By a member, by the clock, or by a founder who has completed the order. */
const acceptanceWays = ['client', 'silence', 'completion'] as const;
export type AcceptanceWay = (typeof acceptanceWays)[number];

export const delivery = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  link: z.string(),
  attachments: z.array(attachmentLink),
  isFinal: z.boolean(),
  status: z.enum(deliveryStatuses),
  deliveredAt: instant,
  /** The founder's name. */
  deliveredBy: z.string(),
  /** The last day for an answer, in the agency's zone. */
  acceptBy: z.iso.date(),
  /** Those after today, so 0 on the last day. */
  businessDaysLeft: z.int(),
  /** An open one can be, and so can the latest after an objection, while work goes on. */
  canBeAccepted: z.boolean(),
  /** `name` is empty after silence. `on` is the day in the agency's zone. */
  acceptance: z.nullable(z.object({ way: z.enum(acceptanceWays), name: z.string(), at: instant, on: z.iso.date() })),
  objection: z.nullable(z.object({ message: z.string(), name: z.string(), at: instant })),
});
export type Delivery = z.infer<typeof delivery>;
