import type { Feature } from '../../platform/feature.ts';
import { orderActions } from './order-audit.ts';
import { orderExport } from './order-export.ts';
import type { OrderHooks } from './order-hooks.ts';
import { orderInbox } from './order-inbox.ts';
import { orderPersonalData } from './order-personal-data.ts';
import { orderRoutes, ownerOrderRoutes } from './order-routes.ts';
import { placedAnswer } from './place-order.ts';
import { staffOrderRoutes } from './staff-order-routes.ts';
import { staffProgressRoutes } from './staff-progress-routes.ts';
import { storeSampleOrders } from './store-sample-orders.ts';
import { supportEndJob } from './support-end-notice.ts';

export { confirmOrder, moveToTier, placeCustomOrder } from './agree-order.ts';
export { recordAuthorisation, refuseUnlessPentest } from './authorise-test.ts';
export { completeOrder } from './complete-order.ts';
export { completeDeliveredSteps, completeRetestStep, completeSteps } from './edit-board.ts';
export { lockOrder, lockOrderFor, lockOrderOf, orderFor } from './locked-order.ts';
export { orderAuditor } from './order-audit.ts';
export { progressButton, serviceIn, tierIn, titleIn } from './order-mail-parts.ts';
export { exportByOrder } from './order-personal-data.ts';
export { findOrder, listOrders, noSuchOrder, orderIdsOf, toOrder } from './order-queries.ts';
export { orderStatistics } from './order-statistics.ts';
export { formatOrderNumber, isOrder, orderParams, toCents, toDollars } from './order-values.ts';
export { mailOrderFounders, mailOrderMembers, type OrderWords } from './project-mails.ts';
export { type SampleOrder, sampleProject, sampleTest } from './sample-orders.ts';
export { anyOrder } from './staff-order-queries.ts';
export { storeSampleOrder, storeSampleRetainer } from './store-sample-orders.ts';
export { hasSiteWithUs } from './support-orders.ts';
export { quotaOf, refuseUploadsOverQuota } from './upload-quota.ts';

export function orders(hooks: OrderHooks): Feature {
  return {
    routes: {
      projects: [orderRoutes],
      owner: [ownerOrderRoutes(hooks)],
      staff: [staffOrderRoutes(hooks), staffProgressRoutes],
    },
    personalData: orderPersonalData(hooks),
    uploadTables: ['orderAttachments'],
    auditActions: orderActions,
    inbox: orderInbox(hooks),
    exports: [orderExport],
    attempts: { orders: { answer: placedAnswer } },
    jobs: [supportEndJob],
    demo: storeSampleOrders,
  };
}
