import type { Feature } from '../../platform/feature.ts';
import { exportByOrder, orderIdsOf, sampleProject } from '../orders/index.ts';
import { openChecklists, readChecklist } from './checklist-queries.ts';
import { listRoutes, staffChecklistRoutes, tickRoutes } from './checklist-routes.ts';
import { addItems, changeItem, checklistActions } from './edit-checklist.ts';

export const checklists: Feature = {
  routes: { projects: [listRoutes('client'), tickRoutes], staff: [listRoutes('staff'), staffChecklistRoutes] },
  personalData: {
    tables: ['checklistItems'],
    right: 'projects',
    export: async ({ database }, { companyId }) => ({
      checklistItems: await exportByOrder(database, companyId, ({ id }) => readChecklist(database, id)),
    }),
    async erase(transaction, { companyId }) {
      await transaction
        .deleteFrom('checklistItems')
        .where('orderId', 'in', orderIdsOf(transaction, companyId))
        .execute();
    },
  },
  auditActions: checklistActions,
  waiting: openChecklists,

  async demo(transaction, { client, hoursAgo }) {
    const { id } = await sampleProject(transaction);
    await addItems(transaction, id, ['Logo as SVG', 'Access to your domain'], hoursAgo(240));
    const [logo] = await readChecklist(transaction, id);
    if (logo) await changeItem(transaction, 'client', logo.id, { isDone: true }, { ...hoursAgo(200), actor: client });
  },
};
