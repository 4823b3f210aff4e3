import { company, companyChange, created, memberChange, newInvitation } from '@brace/contract';
import * as z from 'zod';
import { lockCompany } from '../../identity/accounts/membership.ts';
import { editCompany, readCompany } from '../../identity/companies/company-details.ts';
import { inviteMember, refuseWithoutJoinPage, withdrawInvitation } from '../../identity/companies/invite-member.ts';
import { changeRole, findMember, removeMember } from '../../identity/companies/manage-members.ts';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { auditClient, auditCompany } from './client-audit.ts';

const ofCompany = z.object({ companyId: idParams.shape.id });
const ofPart = ofCompany.extend(idParams.shape);
const headers = idempotencyHeaders;
const response = successResponse;

const schemas = {
  read: { summary: 'Get a company with its people', params: ofCompany, response: { 200: company } },
  edit: {
    summary: "Change a company's details",
    params: ofCompany,
    headers,
    body: companyChange,
    response: { 200: company },
  },
  invite: {
    summary: 'Invite somebody to a company',
    params: ofCompany,
    headers,
    body: newInvitation,
    response: { 200: created },
  },
  withdraw: { summary: 'Withdraw an invitation', params: ofPart, headers, response },
  changeRole: { summary: "Change a member's role", params: ofPart, headers, body: memberChange, response },
  remove: { summary: 'Remove a member, who keeps their account', params: ofPart, headers, response },
};

async function lockMember(transaction: Database, { companyId, id }: z.infer<typeof ofPart>): Promise<Account> {
  await lockCompany(transaction, companyId);
  return findMember(transaction, companyId, id);
}

export const staffCompanyRoutes: Routes = async (app, dependencies) => {
  const { database, clock, features } = dependencies;
  const write = writer(dependencies);
  const read = (companyId: string) => readCompany(database, companyId, { showsInvitations: true, now: clock() });

  app.get('/api/staff/companies/:companyId', { schema: schemas.read }, ({ params }) => read(params.companyId));

  app.patch('/api/staff/companies/:companyId', { schema: schemas.edit }, async (request) => {
    const { companyId } = request.params;
    await write(once(request), async (transaction, act) => {
      await lockCompany(transaction, companyId);
      if (!(await editCompany(transaction, companyId, request.body))) return;
      await auditCompany(transaction, companyId, { action: 'companyEdited' }, act);
    });
    return read(companyId);
  });

  app.post('/api/staff/companies/:companyId/invitations', { schema: schemas.invite }, async (request) => {
    const { params, body } = request;
    await refuseWithoutJoinPage(dependencies);
    return write(once(request), async (transaction, act) => {
      await lockCompany(transaction, params.companyId);
      const invitation = await inviteMember(transaction, params.companyId, body, act);
      await auditCompany(transaction, params.companyId, { action: 'memberInvited' }, act);
      return invitation;
    });
  });

  app.delete('/api/staff/companies/:companyId/invitations/:id', { schema: schemas.withdraw }, async (request) => {
    const { companyId, id } = request.params;
    await write(once(request), async (transaction, act) => {
      await lockCompany(transaction, companyId);
      await withdrawInvitation(transaction, companyId, id);
      await auditCompany(transaction, companyId, { action: 'invitationWithdrawn' }, act);
    });
    return success;
  });

  app.patch('/api/staff/companies/:companyId/members/:id', { schema: schemas.changeRole }, async (request) => {
    const { role } = request.body;
    await write(once(request), async (transaction, act) => {
      const member = await lockMember(transaction, request.params);
      if (role === member.companyRole) return;
      await changeRole(transaction, features, member, role, act);
      await auditClient(transaction, member, { action: 'memberRoleChanged', from: member.companyRole, to: role }, act);
    });
    return success;
  });

  app.delete('/api/staff/companies/:companyId/members/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const member = await lockMember(transaction, request.params);
      await removeMember(transaction, features, member, act);
      await auditCompany(transaction, member.companyId, { action: 'memberRemoved', label: fullName(member) }, act);
    });
    return success;
  });
};
