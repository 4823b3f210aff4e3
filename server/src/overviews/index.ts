import type { Feature } from '../platform/feature.ts';
import { forgetAttempts, forgetAttemptsOf } from '../platform/records/idempotency.ts';
import { deleteHeldMails } from '../platform/replies/held-mails.ts';
import { accountRoutes } from './account-settings/account-routes.ts';
import { deleteClientRoutes } from './account-settings/delete-client.ts';
import { attemptRoutes } from './attempts/attempt-routes.ts';
import { auditRoutes } from './audit/audit-routes.ts';
import { overviewActions } from './audit/overview-actions.ts';
import { exportRoutes } from './exports/export-routes.ts';
import { inboxRoutes } from './inbox/inbox-routes.ts';
import { heldMailInbox } from './replies/held-mail-inbox.ts';
import { heldMailActions, heldMailRoutes } from './replies/held-mail-routes.ts';
import { mailboxJob } from './replies/mailbox-job.ts';
import { staffMailRoutes } from './stuck-mail/staff-mail-routes.ts';
import { waitingRoutes } from './waiting/waiting-routes.ts';

export const overviews: Feature = {
  routes: {
    public: [attemptRoutes],
    signedIn: [accountRoutes, waitingRoutes],
    staff: [inboxRoutes, staffMailRoutes, heldMailRoutes, exportRoutes, auditRoutes, deleteClientRoutes],
  },
  personalData: {
    // `eraseAccount` sees to the account and the audit trail, once every feature has had its turn.
    tables: [
      'users',
      'auditEntries',
      'idempotencyKeys',
      'outbox',
      'mailTopics',
      'replyTokens',
      'heldMails',
      'heldOriginals',
    ],

    // The profile is identity's, and the rest only repeats what the features' records say.
    export: async () => ({}),

    /** Entries about the company's records stay with the company. Those about the person go with them. */
    async handOver(transaction, { from, to }) {
      const entries = transaction.updateTable('auditEntries').where('clientId', '=', from);
      await entries.where('subjectKind', 'not in', ['client', 'staff']).set({ clientId: to }).execute();
    },

    /** The client's own stored answers repeat what they wrote, and the founders' name the account. */
    async erase(transaction, { id }, act) {
      await forgetAttemptsOf(transaction, id);
      await forgetAttempts(transaction, id);
      await deleteHeldMails(transaction, (where) => where('accountId', '=', id), act);
      await transaction.deleteFrom('replyTokens').where('accountId', '=', id).execute();
    },
  },
  uploadTables: ['heldOriginals'],
  auditActions: { ...overviewActions, ...heldMailActions },
  inbox: [heldMailInbox],
  jobs: [mailboxJob],
};
