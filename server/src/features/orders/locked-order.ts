import type { StaffOrder } from '@brace/contract';
import { lockCompany } from '../../identity/accounts/membership.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { TableWith } from '../../platform/database/tables.ts';
import type { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Side } from '../../platform/records/side.ts';
import { orderIdsOf } from './order-queries.ts';
import { anyOrder } from './staff-order-queries.ts';

/**
 * Keeps the client and the other founder from the order until the transaction ends. It also marks the order as
 * updated, by which open pages know to load what is on it anew.
 */
export async function lockOrder(transaction: Database, idOrNumber: string, now: Date): Promise<StaffOrder> {
  const { id, client } = await anyOrder(transaction, idOrNumber);
  await lockCompany(transaction, client.companyId);
  await transaction.updateTable('orders').set({ updatedAt: now.toISOString() }).where('id', '=', id).execute();
  return anyOrder(transaction, id);
}

/** Any order for a founder, and only their company's for a client. */
export function orderFor(database: Database, side: Side, viewer: Account, idOrNumber: string): Promise<StaffOrder> {
  return anyOrder(database, idOrNumber, side === 'client' ? viewer.companyId : undefined);
}

export async function lockOrderFor(transaction: Database, side: Side, idOrNumber: string, act: Act<Account>) {
  const { id } = await orderFor(transaction, side, act.actor, idOrNumber);
  return lockOrder(transaction, id, act.now);
}

/** The same, for the order that a record is on. Read the record itself afterwards, since it may have changed. */
export async function lockOrderOf(
  transaction: Database,
  side: Side,
  record: { table: TableWith<{ id: string; orderId: string }>; id: string; notFound: () => ApiError },
  act: Act<Account>,
): Promise<StaffOrder> {
  const any = transaction.selectFrom(record.table).select('orderId').where('id', '=', record.id);
  const visible = side === 'staff' ? any : any.where('orderId', 'in', orderIdsOf(transaction, act.actor.companyId));
  const { orderId } = await visible.executeTakeFirstOrThrow(record.notFound);
  return lockOrder(transaction, orderId, act.now);
}
