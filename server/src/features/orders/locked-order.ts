import type { StaffOrder } from '@brace/contract';
import { lockOwner } from '../../identity/accounts/lock-client.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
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
