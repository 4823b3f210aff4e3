import { listOrders } from '../../features/orders/order-queries.ts';
import { attachmentsOfClient } from '../../features/support/support-queries.ts';
import { endSessionsOf } from '../../identity/accounts/sessions.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import { forgetInAudit } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { searchText } from '../../platform/search/search-text.ts';

export interface Erasure {
  /** Its address, and those that a founder has corrected. */
  addresses: string[];
  /** Whether there are orders on which work was done, which stay with the client's name. */
  keepsOrders: boolean;
}

export async function refuseIfWorkInProgress(database: Database, clientId: string): Promise<void> {
  const orders = await listOrders(database, clientId, {});
  if (orders.some(({ status }) => status === 'inProgress')) {
    throw new ApiError(409, 'ordersInProgress', 'The account cannot be closed while work on an order is in progress.');
  }
}

/** Deletes all that the agency need not keep, and tells nobody. Lock the account and the calendar first. */
export async function eraseAccount(transaction: Database, account: Account, act: Act): Promise<Erasure> {
  const attachments = await attachmentsOfClient(transaction, account.id).execute();
  await act.discardUploads(attachments.map(({ id }) => id));

  await voidReset(transaction, account.email);
  await forgetAnswers(transaction, account.id);
  await deleteRecords(transaction, account.id);
  const addresses = await forgetInAudit(transaction, { clientId: account.id }, account.email);

  const keepsOrders = (await listOrders(transaction, account.id, { limit: 1 })).length > 0;
  if (keepsOrders) await keepOnlyName(transaction, account, act.now);
  else await transaction.deleteFrom('users').where('id', '=', account.id).execute();
  return { addresses, keepsOrders };
}

/** The client's own repeat what they wrote, and the founders' name the account or the files in its threads. */
async function forgetAnswers(transaction: Database, userId: string): Promise<void> {
  const keys = transaction.deleteFrom('idempotencyKeys');
  const requests = transaction.selectFrom('supportRequests').select('id').where('userId', '=', userId);
  await keys.where('scope', 'like', `% ${userId}`).execute();
  await keys.where('recordId', 'in', requests).execute();
  await forgetAttempts(transaction, userId);
}

async function deleteRecords(transaction: Database, userId: string): Promise<void> {
  await endSessionsOf(transaction, userId);
  for (const table of ['supportRequests', 'meetings', 'writeCounts', 'secondFactors'] as const) {
    await transaction.deleteFrom(table).where('userId', '=', userId).execute();
  }
  await transaction
    .deleteFrom('orders')
    .where('userId', '=', userId)
    .where('status', 'in', ['pending', 'cancelled'])
    .where('startedAt', 'is', null)
    .execute();
  await transaction.updateTable('orders').set({ cancellationReason: '' }).where('userId', '=', userId).execute();
}

/** Tax records need to say for whom the work was done. */
async function keepOnlyName(transaction: Database, account: Account, now: Date): Promise<void> {
  // Unique, and neither an address nor a username, so nobody can ever type it.
  const key = `closed:${account.id}`;
  await transaction
    .updateTable('users')
    .set({
      email: '',
      emailKey: key,
      sharedEmailKey: null,
      username: '',
      usernameKey: key,
      passwordHash: null,
      unconfirmedSince: null,
      searchText: searchText(fullName(account)),
      closedAt: now.toISOString(),
    })
    .where('id', '=', account.id)
    .execute();
}
