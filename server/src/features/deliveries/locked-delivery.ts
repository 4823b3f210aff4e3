import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Side } from '../../platform/records/side.ts';
import { lockOrderOf } from '../orders/index.ts';
import { alreadyAccepted, isPastDeadline } from './accept-delivery.ts';
import { deliveryRowsOf } from './delivery-queries.ts';

const notFound = () => new ApiError(404, 'notFound', 'There is no such delivery.');

/** One that is not accepted. The order's lock makes both sides and the deadline take turns, so there is one outcome. */
export async function lockDelivery(transaction: Database, side: Side, id: string, act: Act<Account>) {
  const order = await lockOrderOf(transaction, side, { table: 'deliveries', id, notFound }, act);
  const deliveries = await deliveryRowsOf(transaction, order.id);
  const delivery = deliveries.find((each) => each.id === id);
  if (!delivery) throw notFound();

  if (delivery.status === 'accepted' || isPastDeadline(delivery, act)) throw alreadyAccepted();
  return { order, delivery, latest: deliveries[0] };
}
