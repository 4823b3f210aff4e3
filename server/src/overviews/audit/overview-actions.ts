import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';

export const overviewActions = {
  mailRetried: { subjectKind: 'mail' },
  mailDiscarded: { subjectKind: 'mail' },
  allMailRetried: { subjectKind: 'mail', apiLevel: 7 },
  listExported: { subjectKind: 'list' },
  clientDeleted: { subjectKind: 'client', apiLevel: 7 },
} satisfies AuditActions;

export const recordOverviewChange = auditor(overviewActions);
