import { findingLabel, type Language, type Order, taskInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import { type InboxSource, sliceOf, waitingSinceArrival } from '../../platform/inbox/inbox-source.ts';
import { titleIn, toOrder } from '../orders/index.ts';
import { findingsAddress, findingsPages } from './records/security-mails.ts';
import { wordsIn } from './words/words.ts';

interface Request {
  id: string;
  order: Order;
  from: string;
  since: string;
  /** The number of the finding that a question is on. A re-test has none. */
  finding?: number | null;
}

function toTask(language: Language, { id, order, from, since, finding }: Request): z.infer<typeof taskInboxItem> {
  const t = wordsIn(language);
  const what = finding ? t('inbox.question', { finding: findingLabel(finding) }) : t('inbox.retest');

  return {
    ...waitingSinceArrival({ id, createdAt: since }),
    kind: 'task',
    topic: 'security',
    title: titleIn(language, order),
    details: [what, order.orderNumber],
    from,
    to: findingsAddress('staff', order.orderNumber, finding),
    badge: { text: t(finding ? 'inbox.toAnswer' : 'inbox.toRetest'), colour: 'yellow' },
  };
}

async function openRequests(database: Database): Promise<Request[]> {
  const retests = await database
    .selectFrom('retests')
    .innerJoin('orders', 'orders.id', 'orderId')
    .selectAll('orders')
    .select(['retests.id as requestId', 'requestedBy as from', 'requestedAt as since'])
    .where('finishedAt', 'is', null)
    .execute();
  const questions = await database
    .selectFrom('findings')
    .innerJoin('orders', 'orders.id', 'orderId')
    .selectAll('orders')
    .select(['findings.id as requestId', 'askedBy as from', 'askedAt as since', 'findings.number as finding'])
    .where('askedAt', 'is not', null)
    .$narrowType<{ since: string }>()
    .execute();

  return [...retests, ...questions].map((row) => ({ ...row, id: row.requestId, order: toOrder(row) }));
}

/** Its rows name a finding by its number alone, since a founder may lack the two-step login that reading it takes. */
export const securityInbox: InboxSource = {
  group: 'ordinary',
  item: taskInboxItem,
  apiLevel: 11,
  page: findingsPages.staff,

  async read(database, slice, { language }) {
    const tasks = (await openRequests(database)).map((request) => toTask(language, request));
    return sliceOf(tasks, slice);
  },
};
