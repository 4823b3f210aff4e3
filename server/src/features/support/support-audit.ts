import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';
import type { RequestRow } from './support-threads.ts';

export const supportActions = {
  supportAnswered: { subjectKind: 'support' },
  noteAdded: { subjectKind: 'support' },
  supportClosed: { subjectKind: 'support' },
  supportReopened: { subjectKind: 'support' },
  supportOpened: { subjectKind: 'support', apiLevel: 10 },
  supportDeleted: { subjectKind: 'support', apiLevel: 7 },
} satisfies AuditActions;

const recordSupportChange = auditor(supportActions);

export function auditRequest(
  transaction: Database,
  action: keyof typeof supportActions,
  { id, userId, subject }: RequestRow,
  act: Act,
) {
  const change = { action, subjectId: id, clientId: userId, label: subject };
  return recordSupportChange(transaction, change, act);
}
