import { randomUUID } from 'node:crypto';
import type { NewOrder, StaffOrder } from '@brace/contract';
import { projectReference, supportTitle } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { authoriseTest } from './authorise-test.ts';
import { startOrder } from './change-order.ts';
import { coverAfter } from './cover.ts';
import { lockOrder } from './locked-order.ts';
import { postUpdate } from './order-updates.ts';
import { placeOrder } from './place-order.ts';
import { recordSite } from './record-site.ts';
import { companyWebsite, earlierSite, type SampleOrder, sampleOrders, sampleRetainer } from './sample-orders.ts';
import { anyOrder } from './staff-order-queries.ts';

const otherOrders = {
  redesign: { category: 'web-dev', tier: 'basic', title: 'Сайт на пекарна', description: 'Меню и работно време.' },
  platform: { category: 'web-dev', tier: 'premium', title: 'Booking platform', description: 'Rooms and payments.' },
  network: { category: 'pentest', tier: 'network', title: 'Office network', description: 'Two sites and a VPN.' },
} as const;

/** The other clients' go through the office's own rules, so that its audit trail has entries. */
export async function storeSampleOrders(transaction: Database, { client, baker, hotelier, hoursAgo }: Demo) {
  async function place(account: Account, order: Omit<NewOrder, 'amount'>, { now, site: { prices } }: Act) {
    const placed = await placeOrder(
      transaction,
      { ...order, amount: prices[order.tier] },
      { client: account, prices, now },
    );
    return placed.orderNumber;
  }

  for (const sample of sampleOrders) await storeSampleOrder(transaction, sample, client, hoursAgo(0));
  await recordSite(transaction, hotelier.id, { title: 'Hotel site', description: '' }, hoursAgo(22));

  const redesign = await place(baker, otherOrders.redesign, hoursAgo(21));
  await startOrder(transaction, await lockOrder(transaction, redesign, hoursAgo(20).now), hoursAgo(20));
  const update = { title: 'Планът на страниците е готов', description: 'Следват макетите.', attachments: [] };
  await postUpdate(transaction, redesign, update, hoursAgo(19));

  await place(hotelier, otherOrders.platform, hoursAgo(6));
  await place(baker, otherOrders.network, hoursAgo(3));
  await storeSampleOrder(transaction, companyWebsite, client, hoursAgo(0));
}

/** Gives the running support order, whose months and hours the caller adds. */
export async function storeSampleRetainer(transaction: Database, { client, hoursAgo }: Demo): Promise<StaffOrder> {
  const { id } = await recordSite(transaction, client.id, earlierSite, hoursAgo(71 * 24));
  const title = supportTitle(projectReference(await anyOrder(transaction, id)));
  return anyOrder(transaction, await storeSampleOrder(transaction, { ...sampleRetainer, title }, client, hoursAgo(0)));
}

/** Gives the order's id. */
export async function storeSampleOrder(
  transaction: Database,
  { status, daysAgo, steps, news, targets, ...order }: SampleOrder,
  client: Account,
  act: Act,
): Promise<string> {
  const { site, now } = act;
  const ago = (days: number) => instantAfter(now, -days * dayMs);
  const agoIfSet = (days?: number) => (days === undefined ? null : ago(days));

  const { prices } = site;
  const placing = { client, prices, now: new Date(ago(daysAgo.created)) };
  const placed = await placeOrder(transaction, { ...order, amount: prices[order.tier] }, placing);
  const orderId = placed.id;
  const endedAt = agoIfSet(daysAgo.completed);
  if (targets) {
    await authoriseTest(transaction, placed, { targets, confirmed: true }, { ...act, actor: client, now: placing.now });
  }

  await transaction
    .updateTable('orders')
    .set({
      status,
      startedAt: agoIfSet(daysAgo.started),
      completedAt: endedAt,
      endedAt,
      ...(endedAt && coverAfter(dateIn(new Date(endedAt), site.timeZone), order)),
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
  return orderId;
}
