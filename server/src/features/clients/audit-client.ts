import type { AuditedChange } from '../../platform/audit/audit-trail.ts';
import { recordChange } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';

export function auditClient(
  transaction: Database,
  client: Account,
  change: Pick<AuditedChange, 'action' | 'from' | 'to'>,
  act: Act,
): Promise<void> {
  const subject = { subjectKind: 'client', subjectId: client.id, clientId: client.id } as const;
  return recordChange(transaction, { ...subject, label: fullName(client), ...change }, act);
}
