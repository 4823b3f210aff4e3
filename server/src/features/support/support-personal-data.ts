import type { PersonalData } from '../../platform/feature.ts';
import { companyRecords } from '../../platform/records/company-records.ts';
import { eraseRepliesTo } from '../../platform/replies/held-mails.ts';
import { listRequests, requestIdsOf, supportMessages, withMessages } from './support-queries.ts';

export const supportPersonalData: PersonalData = {
  tables: ['supportRequests', 'supportMessages', 'supportAttachments', 'supportNotes'],
  right: 'projects',
  ...companyRecords('supportRequests'),

  async export({ database }, { companyId }) {
    const supportRequests = [];
    for (const request of await listRequests(database, companyId)) {
      supportRequests.push(await withMessages(database, request));
    }
    return { supportRequests };
  },

  async mailInstants(database, companyId) {
    const messages = database.selectFrom('supportMessages').select('createdAt');
    const rows = await messages.where('subjectId', 'in', requestIdsOf(database, companyId)).execute();
    return rows.map(({ createdAt }) => createdAt);
  },

  async erase(transaction, { companyId }, act) {
    const requestIds = requestIdsOf(transaction, companyId);
    await supportMessages.erase(transaction, requestIds, act);
    await eraseRepliesTo(transaction, requestIds, act);
    // The founders' stored answers name the files in the threads.
    await transaction.deleteFrom('idempotencyKeys').where('recordId', 'in', requestIds).execute();
    await transaction.deleteFrom('supportRequests').where('companyId', '=', companyId).execute();
  },
};
