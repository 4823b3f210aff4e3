import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { authoriseTest } from './authorise-test.ts';
import { placeOrder } from './place-order.ts';
import type { SampleOrder } from './sample-orders.ts';

export async function storeSampleOrder(
  transaction: Database,
  { status, daysAgo, steps, news, targets, ...order }: SampleOrder,
  client: Account,
  act: Act,
): Promise<void> {
  const { site, now } = act;
  const ago = (days: number) => instantAfter(now, -days * dayMs);
  const agoIfSet = (days?: number) => (days === undefined ? null : ago(days));

  const { prices } = site;
  const placing = { userId: client.id, prices, now: new Date(ago(daysAgo.created)) };
  const placed = await placeOrder(transaction, { ...order, amount: prices[order.tier] }, placing);
  const orderId = placed.id;
  if (targets) {
    await authoriseTest(transaction, placed, { targets, confirmed: true }, { ...act, actor: client, now: placing.now });
  }

  await transaction
    .updateTable('orders')
    .set({
      status,
      startedAt: agoIfSet(daysAgo.started),
      completedAt: agoIfSet(daysAgo.completed),
      updatedAt: ago(Math.min(daysAgo.created, ...news.map((item) => item.daysAgo))),
    })
    .where('id', '=', orderId)
    .execute();

  const current = steps.findIndex((step) => step.completedDaysAgo === undefined);
  for (const [position, { completedDaysAgo, ...step }] of steps.entries()) {
    const completedAt = agoIfSet(completedDaysAgo);
    const openStatus = position === current ? 'inProgress' : 'notStarted';
    await transaction
      .insertInto('orderSteps')
      .values({
        ...step,
        id: randomUUID(),
        orderId,
        position,
        completedAt,
        status: completedAt ? 'completed' : openStatus,
      })
      .execute();
  }

  for (const item of news) {
    await transaction
      .insertInto('orderNews')
      .values({
        id: randomUUID(),
        orderId,
        title: item.title,
        description: item.description,
        publishedAt: ago(item.daysAgo),
      })
      .execute();
  }
}
