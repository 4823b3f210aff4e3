import type { Feature } from '../../platform/feature.ts';
import { success } from '../../platform/http/common-schemas.ts';
import { enquiryActions } from './enquiry-audit.ts';
import { enquiryExport } from './enquiry-export.ts';
import { enquiryInbox } from './enquiry-inbox.ts';
import { enquiryReplies } from './enquiry-replies.ts';
import { enquiryRoutes } from './enquiry-routes.ts';
import { noteUndelivered } from './reply-delivery.ts';
import { storeSampleEnquiries } from './sample-enquiries.ts';
import { staffEnquiryRoutes } from './staff-enquiry-routes.ts';

export { markAnswered } from './handle-enquiry.ts';

/** It has no `personalData`: anybody can type a client's address into the form, so no enquiry is an account's. */
export const enquiries: Feature = {
  routes: { public: [enquiryRoutes], staff: [staffEnquiryRoutes] },
  uploadTables: ['enquiryFiles'],
  auditActions: enquiryActions,
  inbox: [enquiryInbox],
  exports: [enquiryExport],
  attempts: { enquiry: { isVisitors: true, answer: () => success } },
  conversations: { enquiry: enquiryReplies },
  onMailUndelivered: noteUndelivered,
  demo: storeSampleEnquiries,
};
