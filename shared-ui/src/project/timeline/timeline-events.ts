import type { Delivery, OrderDetail, ThreadMessage } from '@brace/contract';

export type Update = OrderDetail['news'][number];

export type TimelineEvent = { id: string; at: string } & (
  | { kind: 'message'; message: ThreadMessage }
  | { kind: 'update'; update: Update }
  | { kind: 'delivery'; delivery: Delivery }
  | { kind: 'objection'; delivery: Delivery; objection: NonNullable<Delivery['objection']> }
  | { kind: 'acceptance'; delivery: Delivery; acceptance: NonNullable<Delivery['acceptance']> }
);

function eventsOf(delivery: Delivery): TimelineEvent[] {
  const { id, acceptance, objection, deliveredAt } = delivery;
  const events: TimelineEvent[] = [];
  if (acceptance) events.push({ kind: 'acceptance', id, at: acceptance.at, delivery, acceptance });
  if (objection) events.push({ kind: 'objection', id, at: objection.at, delivery, objection });
  return [...events, { kind: 'delivery', id, at: deliveredAt, delivery }];
}

interface Sources {
  messages: ThreadMessage[];
  hasEarlierMessages: boolean;
  updates: Update[];
  deliveries: Delivery[];
}

/** Newest first. It ends where the loaded messages end, so that it never has a gap. */
export function timelineEvents({ messages, hasEarlierMessages, updates, deliveries }: Sources): TimelineEvent[] {
  const since = (hasEarlierMessages && messages.at(-1)?.createdAt) || '';
  const events: TimelineEvent[] = [
    ...messages.map((message) => ({ kind: 'message' as const, id: message.id, at: message.createdAt, message })),
    ...updates.map((update) => ({ kind: 'update' as const, id: update.id, at: update.publishDate, update })),
    ...deliveries.flatMap(eventsOf),
  ];
  return events.filter(({ at }) => at >= since).sort((first, second) => Date.parse(second.at) - Date.parse(first.at));
}
