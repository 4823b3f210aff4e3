import type { Account } from '../../identity/accounts/accounts.ts';
import { fullName } from '../../identity/accounts/full-name.ts';
import type { StaffAct } from '../../identity/writes/callers.ts';
import { type AuditedChange, recordChange } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';

export function auditClient(
  transaction: Database,
  client: Account,
  change: Pick<AuditedChange, 'action' | 'from' | 'to'>,
  act: StaffAct,
): Promise<void> {
  const subject = { subjectKind: 'client', subjectId: client.id, clientId: client.id } as const;
  return recordChange(transaction, { ...subject, label: fullName(client), ...change }, act);
}
