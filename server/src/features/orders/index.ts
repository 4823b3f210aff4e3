import type { Feature } from '../../platform/feature.ts';
import { orderActions } from './order-audit.ts';
import { orderExport } from './order-export.ts';
import { orderInbox } from './order-inbox.ts';
import { orderPersonalData } from './order-personal-data.ts';
import { orderRoutes } from './order-routes.ts';
import { placedAnswer } from './place-order.ts';
import { staffOrderRoutes } from './staff-order-routes.ts';
import { staffProgressRoutes } from './staff-progress-routes.ts';
import { storeSampleOrders } from './store-sample-orders.ts';

export { findOrder, hasStartedOrder, listOrders } from './order-queries.ts';
export { orderStatistics } from './order-statistics.ts';
export { formatOrderNumber } from './order-values.ts';

export const orders: Feature = {
  routes: { signedIn: [orderRoutes], staff: [staffOrderRoutes, staffProgressRoutes] },
  personalData: orderPersonalData,
  uploadTables: ['orderAttachments'],
  auditActions: orderActions,
  inbox: orderInbox,
  exports: [orderExport],
  attempts: { orders: { answer: placedAnswer } },
  demo: storeSampleOrders,
};
