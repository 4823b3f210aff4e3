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

/** Gives the function that records one of these actions on an order. The label is its title, unless a part's is given. */
export function orderAuditor<Actions extends AuditActions>(actions: Actions) {
  const record = auditor<keyof Actions & string>(actions);

  return (
    transaction: Database,
    { orderNumber, client, title }: StaffOrder,
    change: AuditedChange<Actions>,
    act: Act,
  ) => record(transaction, { subjectId: orderNumber, clientId: client.id, label: title, ...change }, act);
}

export const auditOrder = orderAuditor(orderActions);
