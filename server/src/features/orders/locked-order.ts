import type { StaffOrder } from '@brace/contract';
import { lockOwner } from '../../identity/accounts/lock-client.ts';
import type { AuditedChange } from '../../platform/audit/audit-trail.ts';
import { recordChange } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { anyOrder } from './staff-order-queries.ts';

export interface LockedOrder extends StaffOrder {
  owner: Account;
}

/** Marks the order as updated, which keeps the client and the other founder from it until the transaction ends. */
export async function lockOrder(transaction: Database, orderNumber: string, now: Date): Promise<LockedOrder> {
  const { id, client } = await anyOrder(transaction, orderNumber);
  const owner = await lockOwner(transaction, client.id);
  await transaction.updateTable('orders').set({ updatedAt: now.toISOString() }).where('id', '=', id).execute();
  return { ...(await anyOrder(transaction, id)), owner };
}

/** The label is the order's title, unless the change is to one of its steps or updates. */
export function auditOrder(
  transaction: Database,
  { orderNumber, client, title }: StaffOrder,
  change: Pick<AuditedChange, 'action' | 'label' | 'from' | 'to'>,
  act: Act,
): Promise<void> {
  const subject = { subjectKind: 'order', subjectId: orderNumber, clientId: client.id, label: title } as const;
  return recordChange(transaction, { ...subject, ...change }, act);
}
