import type { StaffEnquiry } from '@brace/contract';
import { type AuditActions, type AuditedChange, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';

export const enquiryActions = {
  enquiryAnswered: { subjectKind: 'enquiry' },
  enquiryClosed: { subjectKind: 'enquiry' },
  enquiryReopened: { subjectKind: 'enquiry' },
  enquiryDeleted: { subjectKind: 'enquiry', apiLevel: 7 },
  enquiryEmailCorrected: { subjectKind: 'enquiry', values: 'addresses', apiLevel: 7 },
} satisfies AuditActions;

export const recordEnquiryChange = auditor(enquiryActions);

export function auditEnquiry(
  transaction: Database,
  enquiry: Pick<StaffEnquiry, 'id' | 'firstName' | 'lastName'>,
  change: AuditedChange<typeof enquiryActions>,
  act: Act,
) {
  const subject = { subjectId: enquiry.id, label: fullName(enquiry) };
  return recordEnquiryChange(transaction, { ...subject, ...change }, act);
}
