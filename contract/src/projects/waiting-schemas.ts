import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { order } from '../orders/order-schemas.ts';

/** What waits for the client, in the order of these kinds. A feature with a remote of its own fills a slot instead. */
export const waitingItem = z.union([
  z.object({
    kind: z.literal('delivery'),
    id: z.string(),
    order,
    title: z.string(),
    acceptBy: z.iso.date(),
  }),
  /** One for each order: the first of its open items, and how many are open. */
  z.object({ kind: z.literal('checklist'), id: z.string(), order, title: z.string(), count: z.int() }),
  /** A founder has written, and nobody at the company has seen it. */
  z.object({ kind: z.literal('message'), id: z.string(), order, sentAt: instant }),
  /** The same on a support request, whose id it has. */
  z.object({ kind: z.literal('support'), id: z.string(), subject: z.string(), sentAt: instant }),
]);
export type WaitingItem = z.infer<typeof waitingItem>;
