import { type Order, priceBasis, projectReference, type StaffOrder, supportTitle } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { insertOrder } from './place-order.ts';
import { anyOrder } from './staff-order-queries.ts';

type PlannedDays = Pick<Order, 'plannedStartOn' | 'plannedEndOn'>;

interface Agreement extends PlannedDays, Pick<Order, 'category' | 'tier' | 'title' | 'description'> {
  amountCents: number;
  supportDays: number;
  /** The website that support is for. */
  site?: Order;
}

/** Fixes a catalogue order's price and days. It stays pending. Lock it first. */
export async function confirmOrder(transaction: Database, order: Order, days: PlannedDays, now: Date): Promise<void> {
  if (order.confirmedAt) throw new ApiError(409, 'orderConfirmed', 'This order has been confirmed already.');
  if (order.status !== 'pending') throw new ApiError(409, 'orderNotPending', 'Only a pending order can be confirmed.');
  if (priceBasis(order.tier) === 'minimum' && !order.isPriceAgreed) {
    throw new ApiError(409, 'priceNotAgreed', 'This order has only a minimum price. Set the agreed price first.');
  }

  await transaction
    .updateTable('orders')
    .set({ ...days, confirmedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', order.id)
    .execute();
}

/** A support order goes on with another tier of the catalogue, whatever its offer had set. Lock it first. */
export async function moveToTier(transaction: Database, id: string, terms: Pick<Agreement, 'tier' | 'amountCents'>) {
  await transaction
    .updateTable('orders')
    .set({ ...terms, isCustom: 0, version: nextVersion })
    .where('id', '=', id)
    .execute();
}

/** An order that was agreed outside the catalogue, and so is confirmed from the start. */
export async function placeCustomOrder(
  transaction: Database,
  { site, ...agreement }: Agreement,
  client: Account,
  now: Date,
): Promise<StaffOrder> {
  const { id } = await insertOrder(
    transaction,
    {
      ...agreement,
      ...(site && { siteId: site.id, title: supportTitle(projectReference(site)) }),
      userId: client.id,
      companyId: client.companyId,
      status: 'pending',
      isCustom: 1,
      // Otherwise its price would show as a minimum.
      isPriceAgreed: priceBasis(agreement.tier) === 'minimum' ? 1 : 0,
      confirmedAt: now.toISOString(),
    },
    now,
  );
  return anyOrder(transaction, id);
}
