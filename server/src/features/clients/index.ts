import { inviteMember } from '../../identity/companies/invite-member.ts';
import type { Feature } from '../../platform/feature.ts';
import { clientActions } from './client-audit.ts';
import { clientExport } from './client-export.ts';
import { clientRoutes } from './client-routes.ts';
import { inviteClient } from './invite-client.ts';
import { staffCompanyRoutes } from './staff-company-routes.ts';

const lucia = { firstName: 'Lucía', lastName: 'Ejemplo', email: 'lucia@example.com', language: 'es' } as const;

export const clients: Feature = {
  routes: { staff: [clientRoutes, staffCompanyRoutes] },
  auditActions: clientActions,
  exports: [clientExport],

  async demo(transaction, { client, hoursAgo }) {
    await inviteMember(
      transaction,
      client.companyId,
      { email: 'designer@example.com', role: 'technical' },
      { ...hoursAgo(20), actor: client },
    );

    const invited = await inviteClient(transaction, lucia, hoursAgo(18));
    // The demo mails nobody, so none of its addresses waits for a link.
    await transaction.updateTable('users').set({ unconfirmedSince: null }).where('id', '=', invited.id).execute();
  },
};
