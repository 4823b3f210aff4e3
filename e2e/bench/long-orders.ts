import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../server/src/platform/database/open-database.ts';
import { seedOrders } from '../../server/src/testing/seed-orders.ts';
import { demoClient, demoFounder } from '../support/accounts.ts';
import { startPortal } from '../support/portal.ts';
import { signIn } from './load.ts';

const hourMs = 3_600_000;
const sentence = 'The basket keeps its items, and the photos on the second page load sooner than they did. ';

/** One to four sentences, every tenth text with a link. */
const textOf = (index) => sentence.repeat(1 + (index % 4)) + (index % 10 ? '' : 'See https://shop.example/basket');

/** That many instants, evenly over the last 1,000 hours, oldest first. */
function instants(count) {
  const ageOf = (index) => ((count - index) / count) * 1000 * hourMs;
  return Array.from({ length: count }, (_, index) => new Date(Date.now() - ageOf(index)).toISOString());
}

async function fillOrder(database, { id: orderId, userId }, { messages = 0, updates }) {
  const news = instants(updates).map((publishedAt, index) => ({
    id: randomUUID(),
    orderId,
    title: `Week ${index + 1}`,
    description: textOf(index),
    publishedAt,
  }));
  await database.insertInto('orderNews').values(news).execute();

  const item = { id: randomUUID(), orderId, position: 0, title: 'Your logo', doneAt: null, doneBy: '' };
  await database.insertInto('checklistItems').values(item).execute();

  const client = { author: 'client', authorId: userId, authorName: 'Demo Client' };
  const founder = { author: 'staff', authorId: null, authorName: 'Demo Founder' };
  const thread = instants(messages).map((createdAt, position) => ({
    ...(position % 2 ? client : founder),
    id: randomUUID(),
    subjectId: orderId,
    position,
    message: textOf(position),
    createdAt,
    isUnread: 0,
  }));
  if (messages > 0) await database.insertInto('orderMessages').values(thread).execute();
}

/** Gives the demo's client 2,000 orders, and fills the newest running websites among them. */
async function seed(database, contents) {
  const owner = await database
    .selectFrom('users')
    .select(['id as userId', 'companyId'])
    .where('email', '=', demoClient.email)
    .executeTakeFirstOrThrow();
  const own = database.selectFrom('orders').selectAll().where('companyId', '=', owner.companyId);

  await seedOrders(database, 2000 - (await own.execute()).length);
  await database.updateTable('orders').set(owner).where('title', 'like', 'Project %').execute();

  const running = own.where((where) => where.and({ category: 'web-dev', status: 'inProgress' }));
  const websites = await running.orderBy('number', 'desc').limit(contents.length).execute();
  for (const [index, order] of websites.entries()) await fillOrder(database, order, contents[index]);
  return websites.map(({ number }) => `ORD-${number}`);
}

/** Gives `use` a demo of its own, its two logins, and the number of an order for each `{ messages, updates }`. */
export async function withLongOrders({ browser, portal: packagesFrom }, contents, use) {
  const portal = await startPortal({ args: ['--demo'], packagesFrom });
  try {
    const database = await openDatabase(portal);
    const orderNumbers = await seed(database, contents).finally(() => database.destroy());

    const client = await signIn(browser, portal, demoClient);
    const founder = await signIn(browser, portal, demoFounder);
    return await use({ url: portal.url, client, founder, orderNumbers });
  } finally {
    await portal.stop();
  }
}
