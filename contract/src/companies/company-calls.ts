import { type CallDescriptions, created, success } from '../http/call-description.ts';
import {
  company,
  companyChange,
  invitationLink,
  invitationPreview,
  joining,
  memberChange,
  newInvitation,
} from './company-schemas.ts';

export const companyCalls = {
  'GET /api/company': { answer: company },
  'PATCH /api/company': { body: companyChange, answer: company },
  'POST /api/company/invitations': { body: newInvitation, answer: created },
  'DELETE /api/company/invitations/:id': { answer: success },
  'PATCH /api/company/members/:id': { body: memberChange, answer: success },
  'DELETE /api/company/members/:id': { answer: success },

  'GET /api/company/invitation': { query: invitationLink, answer: invitationPreview },
  'POST /api/company/join': { body: joining, answer: success },

  'GET /api/staff/companies/:companyId': { answer: company },
  'PATCH /api/staff/companies/:companyId': { body: companyChange, answer: company },
  'POST /api/staff/companies/:companyId/invitations': { body: newInvitation, answer: created },
  'DELETE /api/staff/companies/:companyId/invitations/:id': { answer: success },
  'PATCH /api/staff/companies/:companyId/members/:id': { body: memberChange, answer: success },
  'DELETE /api/staff/companies/:companyId/members/:id': { answer: success },
} satisfies CallDescriptions;
