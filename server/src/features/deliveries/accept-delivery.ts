import type { AcceptanceWay, StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { dateIn, endOfDay } from '../../platform/time/calendar-days.ts';
import { endWait } from '../conversations/index.ts';
import { completeDeliveredSteps, completeOrder, mailOrderFounders, mailOrderMembers } from '../orders/index.ts';
import { deliveryWords } from './delivery-mails.ts';
import { openDeliveryOf } from './delivery-queries.ts';
import type { DeliveryRow } from './delivery-rows.ts';

// Lock the order before any of these.

/** The last day counts in full. */
export function isPastDeadline({ status, acceptBy }: DeliveryRow, act: Act): boolean {
  return status === 'open' && acceptBy < todayOf(act);
}

export function alreadyAccepted(): ApiError {
  return new ApiError(409, 'deliveryAccepted', 'This delivery has been accepted already.');
}

/** Gives the instant of the acceptance. Silence accepts as its last day ends, however late the server notices. */
async function recordAcceptance(
  transaction: Database,
  delivery: DeliveryRow,
  way: AcceptanceWay,
  act: Act,
): Promise<Date> {
  const { timeZone } = act.site;
  const acceptedAt = way === 'silence' ? endOfDay(delivery.acceptBy, timeZone) : act.now;

  await transaction
    .updateTable('deliveries')
    .set({
      status: 'accepted',
      acceptanceWay: way,
      acceptedBy: way !== 'silence' && act.actor ? fullName(act.actor) : '',
      acceptedAt: acceptedAt.toISOString(),
      acceptedOn: dateIn(acceptedAt, timeZone),
    })
    .where('id', '=', delivery.id)
    .execute();
  return acceptedAt;
}

/** The final one completes the order. */
export async function acceptDelivery(
  transaction: Database,
  order: StaffOrder,
  delivery: DeliveryRow,
  way: 'client' | 'silence',
  act: Act,
) {
  const acceptedAt = await recordAcceptance(transaction, delivery, way, act);
  const event = way === 'client' ? 'accepted' : 'acceptedInSilence';
  // A founder's own call may be what finds the time run out, and is not its cause.
  const cause = way === 'client' ? act : { ...act, actor: undefined };
  const wordsFor = deliveryWords(event, order, delivery, cause.actor);

  await endWait(transaction, order.id, 'objection');
  await mailOrderFounders(transaction, order, cause, wordsFor);

  if (delivery.isFinal) {
    await completeDeliveredSteps(transaction, order, acceptedAt);
    await completeOrder(transaction, order, { acceptedAt, cause: (language) => wordsFor(language).paragraphs }, act);
  } else if (way === 'silence') {
    await mailOrderMembers(transaction, order, act, wordsFor);
  }
}

/**
 * Gives the delivery that still waits for its client, for a founder's change that would end that wait.
 * Between the deadline and the job's next round, the deadline decides all the same.
 */
export async function stillOpenDelivery(
  transaction: Database,
  order: StaffOrder,
  act: Act,
): Promise<DeliveryRow | undefined> {
  const delivery = await openDeliveryOf(transaction, order.id);
  if (!delivery || !isPastDeadline(delivery, act)) return delivery;

  if (delivery.isFinal) throw alreadyAccepted();
  await acceptDelivery(transaction, order, delivery, 'silence', act);
  return undefined;
}

export async function closeDelivery(
  transaction: Database,
  id: string,
  status: 'replaced' | 'withdrawn',
): Promise<void> {
  await transaction.updateTable('deliveries').set({ status }).where('id', '=', id).execute();
}

/** Completing an order by hand counts as accepting it. */
export async function closeOpenDelivery(
  transaction: Database,
  order: StaffOrder,
  status: 'completed' | 'cancelled',
  act: Act,
) {
  const delivery = await stillOpenDelivery(transaction, order, act);
  if (!delivery) return;

  if (status === 'completed') await recordAcceptance(transaction, delivery, 'completion', act);
  else await closeDelivery(transaction, delivery.id, 'withdrawn');
}
