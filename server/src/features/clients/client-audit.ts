import { firstOwner, nameOfCompany } from '../../identity/companies/company-details.ts';
import { type AuditActions, type AuditedChange, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';

export const clientActions = {
  clientInvited: { subjectKind: 'client' },
  emailCorrected: { subjectKind: 'client', values: 'addresses' },
  clientDisabled: { subjectKind: 'client' },
  clientEnabled: { subjectKind: 'client' },
  companyEdited: { subjectKind: 'company', apiLevel: 10 },
  memberInvited: { subjectKind: 'company', apiLevel: 10 },
  invitationWithdrawn: { subjectKind: 'company', apiLevel: 10 },
  memberRoleChanged: { subjectKind: 'client', values: 'plain', apiLevel: 10 },
  memberRemoved: { subjectKind: 'company', apiLevel: 10 },
} satisfies AuditActions;

const recordClientChange = auditor(clientActions);

export function auditClient(
  transaction: Database,
  client: Account,
  change: AuditedChange<typeof clientActions>,
  act: Act,
): Promise<void> {
  const subject = { subjectId: client.id, clientId: client.id };
  return recordClientChange(transaction, { ...subject, label: fullName(client), ...change }, act);
}

/** Filed under an owner, from whom it passes to the next, so that it stays with the company. */
export async function auditCompany(
  transaction: Database,
  companyId: string,
  change: AuditedChange<typeof clientActions>,
  act: Act,
): Promise<void> {
  const subject = { subjectId: companyId, clientId: (await firstOwner(transaction, companyId)).id };
  await recordClientChange(
    transaction,
    { ...subject, label: await nameOfCompany(transaction, companyId), ...change },
    act,
  );
}
