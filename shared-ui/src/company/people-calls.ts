import type { MemberChange, NewInvitation } from '@brace/contract';
import type { Call } from '../sending/call.ts';
import { write } from '../sending/write.ts';

/** An owner and a founder do the same things, at different addresses. */
export interface PeopleCalls {
  invite(body: NewInvitation, call: Call): Promise<unknown>;
  withdraw(id: string, call: Call): Promise<unknown>;
  changeRole(id: string, body: MemberChange, call: Call): Promise<unknown>;
  remove(id: string, call: Call): Promise<unknown>;
}

export const ownPeopleCalls: PeopleCalls = {
  invite: (body, call) => write('POST /api/company/invitations', { body }, call),
  withdraw: (id, call) => write('DELETE /api/company/invitations/:id', { params: { id } }, call),
  changeRole: (id, body, call) => write('PATCH /api/company/members/:id', { params: { id }, body }, call),
  remove: (id, call) => write('DELETE /api/company/members/:id', { params: { id } }, call),
};

export function staffPeopleCalls(companyId: string): PeopleCalls {
  const company = '/api/staff/companies/:companyId';
  return {
    invite: (body, call) => write(`POST ${company}/invitations`, { params: { companyId }, body }, call),
    withdraw: (id, call) => write(`DELETE ${company}/invitations/:id`, { params: { companyId, id } }, call),
    changeRole: (id, body, call) => write(`PATCH ${company}/members/:id`, { params: { companyId, id }, body }, call),
    remove: (id, call) => write(`DELETE ${company}/members/:id`, { params: { companyId, id } }, call),
  };
}
