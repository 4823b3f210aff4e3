import type { StaffOrder } from '@brace/contract';
import { type AuditActions, type AuditedChange, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';

export const orderActions = {
  orderStarted: { subjectKind: 'order' },
  orderCompleted: { subjectKind: 'order' },
  orderCancelled: { subjectKind: 'order' },
  priceSet: { subjectKind: 'order', values: 'plain' },
  stepAdded: { subjectKind: 'order' },
  stepEdited: { subjectKind: 'order' },
  stepMoved: { subjectKind: 'order', values: 'plain' },
  stepReordered: { subjectKind: 'order', values: 'plain' },
  stepRemoved: { subjectKind: 'order' },
  updatePosted: { subjectKind: 'order' },
  updateRemoved: { subjectKind: 'order' },
  siteRecorded: { subjectKind: 'order' },
  siteRemoved: { subjectKind: 'client' },
} satisfies AuditActions;

export const recordOrderChange = auditor(orderActions);

export type AuditedOrderChange = AuditedChange<typeof orderActions>;

/** The label is the order's title, unless the change is to one of its steps or updates. */
export function auditOrder(
  transaction: Database,
  { orderNumber, client, title }: StaffOrder,
  change: AuditedOrderChange,
  act: Act,
): Promise<void> {
  const subject = { subjectId: orderNumber, clientId: client.id, label: title };
  return recordOrderChange(transaction, { ...subject, ...change }, act);
}
