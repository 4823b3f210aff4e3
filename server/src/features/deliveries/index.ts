import type { Feature } from '../../platform/feature.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import { exportByOrder, orderIdsOf } from '../orders/index.ts';
import { runAcceptanceClock } from './acceptance-clock.ts';
import { deliveryActions } from './deliver.ts';
import { listDeliveries, openDeliveries } from './delivery-queries.ts';
import type { DeliveryHooks } from './delivery-routes.ts';
import { answerRoutes, deliveryListRoutes, staffDeliveryRoutes } from './delivery-routes.ts';
import { storeSampleDeliveries } from './sample-deliveries.ts';

export { closeOpenDelivery } from './accept-delivery.ts';
export { deliver } from './deliver.ts';
export { openDeliveryOf } from './delivery-queries.ts';
export type { DeliveryHooks };

export const deliveries = (hooks: DeliveryHooks): Feature => ({
  routes: {
    projects: [deliveryListRoutes('client'), answerRoutes],
    staff: [deliveryListRoutes('staff'), staffDeliveryRoutes(hooks)],
  },
  personalData: {
    tables: ['deliveries', 'deliveryFiles'],
    right: 'projects',
    export: async ({ database, settings, clock }, { companyId }) => ({
      deliveries: await exportByOrder(database, companyId, (order) =>
        listDeliveries(database, order, { site: settings.site, now: clock() }),
      ),
    }),
    /** What was delivered and accepted is the agency's record of its work. What the client wrote goes. */
    async erase(transaction, { companyId }) {
      await transaction
        .updateTable('deliveries')
        .set({ objection: '', objectedBy: '' })
        .where('orderId', 'in', orderIdsOf(transaction, companyId))
        .execute();
    },
    async needsName(database, companyId) {
      const own = database
        .selectFrom('deliveries')
        .select('id')
        .where('orderId', 'in', orderIdsOf(database, companyId));
      return (await own.limit(1).executeTakeFirst()) !== undefined;
    },
  },
  uploadTables: ['deliveryFiles'],
  auditActions: deliveryActions,
  waiting: openDeliveries,
  jobs: [{ name: 'acceptanceClock', everyMs: minuteMs, run: runAcceptanceClock }],
  demo: storeSampleDeliveries,
});
