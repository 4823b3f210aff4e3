import { formatMinutes, taskInboxItem } from '@brace/contract';
import type * as z from 'zod/mini';
import type { InboxSource } from '../../../platform/inbox/inbox-source.ts';
import { dueAfterArrival, sliceOf } from '../../../platform/inbox/inbox-source.ts';
import { readBilledCompanies } from '../../billing/index.ts';
import { wordsIn } from '../words/words.ts';
import { undraftedEmergencyTime } from './emergency-drafts.ts';

/** An answer takes an emergency out of the inbox, but only closing it drafts its time. */
export const answeredEmergencies: InboxSource = {
  group: 'awaitingClient',
  item: taskInboxItem,
  apiLevel: 11,
  page: '/office/invoices/:id',

  async read(database, slice, { language }) {
    const requests = await undraftedEmergencyTime(database)
      .innerJoin('supportRequests as request', 'request.id', 'requestId')
      .select(['request.id', 'request.companyId', 'subject', 'updatedAt'])
      .select(({ fn }) => fn.sum<number>('minutes').as('minutes'))
      .where('status', '=', 'answered')
      .groupBy(['request.id', 'request.companyId', 'subject', 'updatedAt'])
      .execute();
    if (requests.length === 0) return [];

    const t = wordsIn(language);
    const companyOf = await readBilledCompanies(database, requests);
    const tasks = requests.map(
      ({ id, companyId, subject, updatedAt, minutes }): z.infer<typeof taskInboxItem> => ({
        id,
        kind: 'task',
        topic: 'money',
        title: subject,
        details: [t('covers.emergency'), formatMinutes(minutes, language)],
        from: companyOf(companyId).party.name,
        to: `/office/support?request=${id}`,
        isUrgent: false,
        waitingSince: updatedAt,
        dueAt: dueAfterArrival(updatedAt),
        badge: { text: t('inbox.closeToBill'), colour: 'yellow' },
      }),
    );
    return sliceOf(tasks, slice);
  },
};
