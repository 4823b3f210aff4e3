import type { FastifyBaseLogger } from 'fastify';
import { writeEach } from '../../identity/writes/write-each.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Act } from '../../platform/records/act.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { lockOrder, mailOrderMembers } from '../orders/index.ts';
import { acceptDelivery, isPastDeadline } from './accept-delivery.ts';
import { deliveryWords } from './delivery-mails.ts';
import { isOpen, openDeliveryOf } from './delivery-queries.ts';

/** After downtime a delivery may be past both of its days. It is then accepted, and nobody is reminded. */
async function actOnClock(transaction: Database, orderId: string, act: Act): Promise<void> {
  const order = await lockOrder(transaction, orderId, act.now);
  // The client, or another instance, may have been quicker.
  const delivery = await openDeliveryOf(transaction, orderId);
  if (!delivery) return;

  if (isPastDeadline(delivery, act)) {
    await acceptDelivery(transaction, order, delivery, 'silence', act);
  } else if (delivery.remindOn && delivery.remindOn <= todayOf(act)) {
    await transaction.updateTable('deliveries').set({ remindOn: null }).where('id', '=', delivery.id).execute();
    await mailOrderMembers(transaction, order, act, deliveryWords('reminder', order, delivery), {
      recordId: delivery.id,
    });
  }
}

/** Accepts the deliveries whose time has run out, and reminds of those whose time soon will. */
export async function runAcceptanceClock(dependencies: Dependencies, log: FastifyBaseLogger): Promise<void> {
  const today = todayOf({ site: dependencies.settings.site, now: dependencies.clock() });
  const dueOrders = await dependencies.database
    .selectFrom('deliveries')
    .select('orderId as id')
    .where(isOpen)
    .where((where) => where('acceptBy', '<', today).or('remindOn', '<=', today))
    .execute();
  await writeEach(dependencies, log, dueOrders, (transaction, { id }, act) => actOnClock(transaction, id, act));
}
