import type { Feature } from '../../platform/feature.ts';
import { orderIdsOf, sampleProject } from '../orders/index.ts';
import { revealSecret, secretActions, shareSecret } from './handle-secret.ts';
import { expiredSecretIds } from './secret-queries.ts';
import { secretRoutes } from './secret-routes.ts';

export const secrets: Feature = {
  routes: { projects: [secretRoutes('client')], staff: [secretRoutes('staff')] },
  personalData: {
    tables: ['secrets', 'secretEvents'],
    right: 'projects',
    // A download lies about in folders and mailboxes, and its reading would be on no record.
    export: async () => ({}),
    async erase(transaction, { companyId }) {
      await transaction.deleteFrom('secrets').where('orderId', 'in', orderIdsOf(transaction, companyId)).execute();
    },
  },
  auditActions: secretActions,
  expiredRows: (database, { now }) => [
    database.deleteFrom('secrets').where('id', 'in', expiredSecretIds(database, now)),
  ],

  async demo(transaction, { developer, hoursAgo }) {
    const { id: orderId } = await sampleProject(transaction);
    const hosting = { label: 'Hosting panel', value: 'demo / not-a-real-password' };
    const { id } = await shareSecret(transaction, 'client', orderId, hosting, { ...hoursAgo(190), actor: developer });
    await revealSecret(transaction, 'staff', id, hoursAgo(188));
    const staging = { label: 'Staging site', value: 'preview / not-a-real-password' };
    await shareSecret(transaction, 'staff', orderId, staging, hoursAgo(170));
  },
};
