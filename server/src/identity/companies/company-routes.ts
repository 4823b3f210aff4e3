import { company, companyChange, created, memberChange, newInvitation, roleHas } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Account } from '../../platform/records/account.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { once, signedIn } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { editCompany, readCompany } from './company-details.ts';
import { inviteMember, refuseWithoutJoinPage, withdrawInvitation } from './invite-member.ts';
import { changeRole, findMember, removeMember } from './manage-members.ts';

const headers = idempotencyHeaders;
const params = idParams;
const response = successResponse;

const schemas = {
  read: {
    summary: "Get the user's company with its people",
    description: 'Only an owner gets the invitations.',
    response: { 200: company },
  },
  edit: {
    summary: "Change the company's details",
    description: '`country` is a code of two letters, such as `DE`.',
    body: companyChange,
    response: { 200: company },
  },
  invite: { summary: 'Invite somebody by mail', headers, body: newInvitation, response: { 200: created } },
  withdraw: { summary: 'Withdraw an invitation', params, headers, response },
  changeRole: { summary: "Change a member's role", params, body: memberChange, response },
  remove: { summary: 'Remove a member, who keeps their account', params, headers, response },
};

function ownCompany({ database, clock }: Dependencies, { companyId, companyRole }: Account) {
  return readCompany(database, companyId, { showsInvitations: roleHas(companyRole, 'owner'), now: clock() });
}

export const companyRoutes: Routes = async (app, dependencies) => {
  app.get('/api/company', { schema: schemas.read }, ({ user }) => ownCompany(dependencies, user));
};

export const companyDetailRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.patch('/api/company', { schema: schemas.edit }, async (request) => {
    await write(signedIn(request), (transaction, { actor }) => editCompany(transaction, actor.companyId, request.body));
    return ownCompany(dependencies, request.user);
  });
};

export const peopleRoutes: Routes = async (app, dependencies) => {
  const { features } = dependencies;
  const write = writer(dependencies);

  app.post('/api/company/invitations', { schema: schemas.invite }, async (request) => {
    await refuseWithoutJoinPage(dependencies);
    return write(once(request), (transaction, act) =>
      inviteMember(transaction, act.actor.companyId, request.body, act),
    );
  });

  app.delete('/api/company/invitations/:id', { schema: schemas.withdraw }, async (request) => {
    await write(once(request), (transaction, { actor }) =>
      withdrawInvitation(transaction, actor.companyId, request.params.id),
    );
    return success;
  });

  app.patch('/api/company/members/:id', { schema: schemas.changeRole }, async (request) => {
    await write(signedIn(request), async (transaction, act) => {
      const member = await findMember(transaction, act.actor.companyId, request.params.id);
      await changeRole(transaction, features, member, request.body.role, act);
    });
    return success;
  });

  app.delete('/api/company/members/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const member = await findMember(transaction, act.actor.companyId, request.params.id);
      await removeMember(transaction, features, member, act);
    });
    return success;
  });
};
