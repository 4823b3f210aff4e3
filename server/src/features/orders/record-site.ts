import type { EarlierSite } from '@brace/contract';
import { lockClient } from '../../identity/accounts/lock-client.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { lockOrder } from './locked-order.ts';
import { recordOrderChange } from './order-audit.ts';
import type { OrderHooks } from './order-hooks.ts';
import { withProgress } from './order-progress.ts';
import { insertOrder } from './place-order.ts';
import { supportFor } from './support-orders.ts';

/** As a finished order, since support is ordered for an order's number. */
export async function recordSite(transaction: Database, clientId: string, site: EarlierSite, act: Act) {
  const { companyId } = await lockClient(transaction, clientId);

  const { id, orderNumber } = await insertOrder(
    transaction,
    {
      ...site,
      userId: clientId,
      companyId,
      category: 'web-dev',
      tier: 'basic',
      status: 'completed',
      amountCents: 0,
      isEarlierWork: 1,
      startedAt: act.now.toISOString(),
      completedAt: act.now.toISOString(),
      endedAt: act.now.toISOString(),
    },
    act.now,
  );
  await recordOrderChange(
    transaction,
    { action: 'siteRecorded', subjectId: orderNumber, clientId, label: site.title },
    act,
  );
  return { id };
}

/** For one that was recorded by mistake. Any other order stays for good. */
export async function removeSite(
  transaction: Database,
  orderNumber: string,
  hooks: OrderHooks,
  act: Act,
): Promise<void> {
  const order = await lockOrder(transaction, orderNumber, act.now);
  if (!order.isEarlierWork) throw new ApiError(409, 'forbiddenMove', 'Only an earlier site can be removed.');

  const clientId = order.client.id;
  const isSupported = (await supportFor(transaction, order)).length > 0;
  const hasUpdates = (await withProgress(transaction, order)).news.length > 0;
  const hasTime = await hooks.hasLoggedTime(transaction, order.id);
  if (isSupported || hasUpdates || hasTime || (await hooks.hasMessages(transaction, order.id))) {
    throw new ApiError(409, 'siteInUse', 'This site has updates, messages or time, or support is ordered for it.');
  }

  await transaction.deleteFrom('orders').where('id', '=', order.id).execute();
  await forgetAttempts(transaction, order.id);
  await recordOrderChange(
    transaction,
    { action: 'siteRemoved', subjectId: clientId, clientId, label: order.title },
    act,
  );
}
