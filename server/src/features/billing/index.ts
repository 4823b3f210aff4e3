import type { Feature } from '../../platform/feature.ts';
import type { Act } from '../../platform/records/act.ts';
import { billingPersonalData, ordersOnRecord } from './billing-personal-data.ts';
import { cancelledOrdersJob } from './cancelled-orders.ts';
import { invoiceRoutes } from './invoices/client-routes.ts';
import { reminderJob } from './invoices/reminders.ts';
import { offerAnswerRoutes, offerRoutes } from './offers/client-routes.ts';
import { offerLinkRoutes } from './offers/link-routes.ts';
import { staffOfferRoutes } from './offers/staff-routes.ts';
import { billingExports } from './office/billing-exports.ts';
import { billingInbox } from './office/billing-inbox.ts';
import { draftRoutes } from './office/draft-routes.ts';
import { issueManyRoutes } from './office/issue-many.ts';
import { ledgerRoutes } from './office/ledger-routes.ts';
import { moneyRoutes } from './office/money-overview.ts';
import { orderBillingRoutes } from './office/order-routes.ts';
import { billCompletedOrder, draftBalanceOnce, takeBackBalance } from './order-billing/balance.ts';
import { ordersAwaitingDeposit } from './order-billing/deposit.ts';
import { billingActions } from './records/billing-audit.ts';
import { storeSampleBilling } from './sample-billing.ts';
import { stripeJobs } from './stripe/stripe-jobs.ts';
import { checkoutRoutes, webhookRoutes } from './stripe/stripe-routes.ts';

export { isWithin, refuseBackwardRange } from './office/day-ranges.ts';
export type { PortalDraft } from './order-billing/portal-drafts.ts';
export { openDrafts, saveDraft } from './order-billing/portal-drafts.ts';
export { readBilledCompanies } from './records/billed-companies.ts';
export { invoiceNumbers } from './records/document-numbers.ts';
export { settleSample } from './sample-billing.ts';

/** What deliveries take from billing. */
export const billingOfDeliveries = { afterFinal: draftBalanceOnce, afterFinalRemoved: takeBackBalance };

/** What orders take from billing. */
export const billingOfOrders = {
  afterComplete: billCompletedOrder,
  afterCancel: (act: Act) => act.runJobAfter(cancelledOrdersJob.name),
  ordersAwaitingDeposit,
  ordersOnRecord,
};

export const billing: Feature = {
  routes: {
    public: [offerLinkRoutes, webhookRoutes],
    billing: [offerRoutes, invoiceRoutes, checkoutRoutes],
    owner: [offerAnswerRoutes],
    staff: [staffOfferRoutes, orderBillingRoutes, draftRoutes, issueManyRoutes, ledgerRoutes, moneyRoutes],
  },
  personalData: billingPersonalData,
  uploadTables: ['billingFiles'],
  auditActions: billingActions,
  inbox: billingInbox,
  exports: billingExports,
  jobs: [reminderJob, cancelledOrdersJob, ...stripeJobs],
  demo: storeSampleBilling,
};
