import type { Feature } from '../../platform/feature.ts';
import { attachmentRoutes } from './attachment-routes.ts';
import { storeSampleSupport } from './sample-support.ts';
import { staffSupportRoutes } from './staff-support-routes.ts';
import { supportActions } from './support-audit.ts';
import { supportInbox } from './support-inbox.ts';
import { supportPersonalData } from './support-personal-data.ts';
import { requestIdsOf, supportMessages, unreadAnswers } from './support-queries.ts';
import { supportReplies } from './support-replies.ts';
import { type SupportHooks, supportRoutes } from './support-routes.ts';

export { emergencyOfferCents } from './emergencies.ts';
export { storeClosedSample } from './sample-support.ts';
export { noSuchRequest } from './support-queries.ts';

export const support = (hooks: SupportHooks): Feature => ({
  routes: { projects: [supportRoutes(hooks), attachmentRoutes], staff: [staffSupportRoutes(hooks)] },
  personalData: supportPersonalData,
  uploadTables: ['supportAttachments'],
  uploadedBytes: (database, companyId) => supportMessages.uploadedBytes(database, requestIdsOf(database, companyId)),
  auditActions: supportActions,
  inbox: supportInbox,
  waiting: unreadAnswers,
  attempts: { support: { answer: (sent) => sent } },
  conversations: { support: supportReplies },
  demo: storeSampleSupport,
});
