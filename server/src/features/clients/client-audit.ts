import { type AuditActions, type AuditedChange, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';

export const clientActions = {
  clientInvited: { subjectKind: 'client' },
  emailCorrected: { subjectKind: 'client', values: 'addresses' },
  clientDisabled: { subjectKind: 'client' },
  clientEnabled: { subjectKind: 'client' },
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
