import { randomUUID } from 'node:crypto';
import {
  canBeSupported,
  type NewOrder,
  type Order,
  type PlacedOrder,
  type Prices,
  parseSupportTitle,
  projectReference,
  supportTitle,
} from '@brace/contract';
import type { Insertable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { takeNumber } from '../../platform/records/counters.ts';
import { findOrder, toOrder } from './order-queries.ts';
import type { OrderRow } from './order-rows.ts';
import { orderSearchText, toCents } from './order-values.ts';

class PriceChanged extends ApiError {
  constructor(readonly amount: number) {
    super(409, 'priceChanged', `amount: The price has changed to $${amount}.`, { amount: 'priceChanged' });
  }

  override toBody() {
    return { ...super.toBody(), amount: this.amount };
  }
}

export async function placeOrder(
  transaction: Database,
  order: NewOrder,
  { client: { id: userId, companyId }, prices, now }: { client: Account; prices: Prices; now: Date },
): Promise<Order> {
  const { category, tier, description } = order;
  const site = category === 'support' ? await siteNamedIn(transaction, companyId, order.title) : undefined;
  const title = site ? supportTitle(projectReference(site)) : order.title;

  // The catalogue sets the price. The amount only shows which price the client saw and agreed to.
  if (order.amount !== prices[tier]) throw new PriceChanged(prices[tier]);

  const details = { userId, companyId, category, tier, title, description, siteId: site?.id };
  return insertOrder(transaction, { ...details, status: 'pending', amountCents: toCents(prices[tier]) }, now);
}

export function placedAnswer({ orderNumber }: Pick<Order, 'orderNumber'>): PlacedOrder {
  return { success: true, shouldRedirect: true, data: { orderNumber } };
}

export async function insertOrder(
  transaction: Database,
  details: Omit<Insertable<OrderRow>, 'id' | 'number' | 'searchText' | 'createdAt' | 'updatedAt'>,
  now: Date,
): Promise<Order> {
  const order = { ...details, id: randomUUID(), number: await takeNumber(transaction, 'orders') };
  const createdAt = now.toISOString();
  const row = await transaction
    .insertInto('orders')
    .values({ ...order, searchText: orderSearchText(order), createdAt, updatedAt: createdAt })
    .returningAll()
    .executeTakeFirstOrThrow();
  return toOrder(row);
}

/** Only the order number is believed: the project's name comes from that order. */
async function siteNamedIn(database: Database, companyId: string, title: string): Promise<Order> {
  const orderNumber = parseSupportTitle(title)?.orderNumber;
  const project = orderNumber ? await findOrder(database, companyId, orderNumber) : undefined;
  if (!project || !canBeSupported(project)) throw invalidFields({ title: 'projectNotSupported' });
  return project;
}
