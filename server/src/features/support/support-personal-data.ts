import type { PersonalData } from '../../platform/feature.ts';
import { attachmentsOfClient, listRequests, requestIdsOf, withMessages } from './support-queries.ts';

export const supportPersonalData: PersonalData = {
  tables: ['supportRequests', 'supportMessages', 'supportAttachments', 'supportNotes'],

  async export({ database }, { userId }) {
    const requests = await listRequests(database, userId);
    return { supportRequests: await Promise.all(requests.map((request) => withMessages(database, request))) };
  },

  async mailInstants(database, userId) {
    const messages = database.selectFrom('supportMessages').select('createdAt');
    const rows = await messages.where('requestId', 'in', requestIdsOf(database, userId)).execute();
    return rows.map(({ createdAt }) => createdAt);
  },

  async erase(transaction, { id }, act) {
    const files = await attachmentsOfClient(transaction, id).execute();
    await act.discardUploads(files.map((file) => file.id));
    // The founders' stored answers name the files in the threads.
    await transaction.deleteFrom('idempotencyKeys').where('recordId', 'in', requestIdsOf(transaction, id)).execute();
    await transaction.deleteFrom('supportRequests').where('userId', '=', id).execute();
  },
};
