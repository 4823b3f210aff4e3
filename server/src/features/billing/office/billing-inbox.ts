import type { Language } from '@brace/contract';
import { formatCents, isBeingDebited, taskInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { InboxGroup, InboxReader, InboxSource } from '../../../platform/inbox/inbox-source.ts';
import { dueAfterArrival, sliceOf } from '../../../platform/inbox/inbox-source.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { endOfDay } from '../../../platform/time/calendar-days.ts';
import type { InvoiceQuery, InvoiceRecord } from '../invoices/read-invoices.ts';
import { allInvoices, readInvoices } from '../invoices/read-invoices.ts';
import { wordsIn } from '../words/words.ts';

type Task = z.infer<typeof taskInboxItem>;

/** What differs between the kinds of invoice that wait. */
type Wait = Pick<Task, 'waitingSince' | 'dueAt' | 'badge'>;

/** Few wait at a time, and what they owe is derived, so each page reads them all. */
function source(
  group: InboxGroup,
  choose: (all: InvoiceQuery, today: string) => InvoiceQuery,
  waitOf: (invoice: InvoiceRecord, reader: InboxReader) => Wait,
): InboxSource {
  return {
    group,
    item: taskInboxItem,
    apiLevel: 11,
    page: '/office/invoices/:id',

    async read(database, slice, reader): Promise<Task[]> {
      const invoices = await readInvoices(database, choose(allInvoices(database), todayOf(reader)), reader);
      const tasks = invoices.map((invoice) => ({ ...taskOf(invoice, reader.language), ...waitOf(invoice, reader) }));
      return sliceOf(tasks, slice);
    },
  };
}

function taskOf({ id, kind, number, subject, recipient, balanceCents }: InvoiceRecord, language: Language) {
  const name = [wordsIn(language)(`kinds.${kind}`), number].filter(Boolean).join(' ');
  return {
    id,
    kind: 'task' as const,
    topic: 'money',
    title: subject,
    details: [name, formatCents(Math.abs(balanceCents), language)],
    from: recipient.name,
    to: `/office/invoices/${id}`,
    isUrgent: false,
  };
}

const since = (waitingSince: string) => ({ waitingSince, dueAt: dueAfterArrival(waitingSince) });

const drafts = source(
  'ordinary',
  (all) => all.where('invoices.status', '=', 'draft'),
  ({ createdAt }, { language }) => ({
    ...since(createdAt),
    badge: { text: wordsIn(language)('statuses.draft'), colour: 'yellow' },
  }),
);

const owedBack = source(
  'ordinary',
  (all) => all.where('owedBackSince', 'is not', null),
  ({ owedBackSince, createdAt }, { language }) => ({
    ...since(owedBackSince ?? createdAt),
    badge: { text: wordsIn(language)('statuses.owedBack'), colour: 'blue' },
  }),
);

const overdue = source(
  'awaitingClient',
  (all, today) => all.where('invoices.status', '=', 'open').where('dueOn', '<', today),
  (invoice, { language, site }) => {
    const dueAt = endOfDay(invoice.dueOn ?? '', site.timeZone).toISOString();
    const isUnderWay = isBeingDebited(invoice);
    const text = wordsIn(language)(isUnderWay ? 'statuses.debitUnderWay' : 'statuses.overdue');
    return { waitingSince: dueAt, dueAt, badge: { text, colour: isUnderWay ? 'blue' : 'red' } };
  },
);

export const billingInbox = [drafts, owedBack, overdue];
