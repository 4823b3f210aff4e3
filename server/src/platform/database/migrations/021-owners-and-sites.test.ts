import { describe, expect, it, onTestFinished } from 'vitest';
import { createTestLocation } from '../../../testing/test-database.ts';
import { migrate } from '../migrate.ts';
import { connectDatabase } from '../open-database.ts';
import { ownersAndSites } from './021-owners-and-sites.ts';
import { migrations } from './index.ts';

const createdAt = '2027-03-01T10:00:00.000Z';

async function earlierDatabase() {
  const database = await connectDatabase(await createTestLocation());
  onTestFinished(() => database.destroy());
  await migrate(database, migrations.slice(0, migrations.indexOf(ownersAndSites)));
  const insert = (table, row) => database.insertInto(table).values(row).execute();

  for (const id of ['ana', 'ben']) {
    const names = { firstName: id, lastName: id, username: id, usernameKey: id, email: `${id}@a.test`, emailKey: id };
    await insert('users', { ...names, id, role: 'client', language: 'en', createdAt });
  }

  /** Upgrades, and gives one column by each row's id. */
  async function upgraded(table, column) {
    await migrate(database, migrations);
    const rows = await database.selectFrom(table).selectAll().execute();
    return Object.fromEntries(rows.map((row) => [row.id ?? row.mailId, row[column]]));
  }
  return { insert, upgraded };
}

describe('upgrading to mail with an owner and support with a site', () => {
  it('gives waiting mail to the account that it tells of, or else to the one that has its address', async () => {
    const { insert, upgraded } = await earlierDatabase();
    const links = {
      receipt: '/dashboard/progress?order=ORD-1001',
      invitation: '/reset-password?code=012345',
      bens: '/dashboard',
      warning: '/forgot-password',
      founders: '/office/orders',
      reply: undefined,
    };
    for (const [id, path] of Object.entries(links)) {
      const content = JSON.stringify({ body: { button: path && { path } } });
      await insert('outbox', {
        id,
        recipient: 'ana@a.test',
        subject: '',
        content,
        status: 'failed',
        attempts: 1,
        createdAt,
      });
    }
    await insert(
      'mailTopics',
      ['an order', 'ben'].map((recordId) => ({ mailId: 'bens', recordId })),
    );

    expect(await upgraded('outbox', 'accountId')).toEqual({
      receipt: 'ana',
      invitation: 'ana',
      bens: 'ben',
      warning: null,
      founders: null,
      reply: null,
    });
  });

  it('ties a waiting reply to its enquiry', async () => {
    const { insert, upgraded } = await earlierDatabase();
    const sender = { firstName: 'Ana', lastName: 'Lee', email: 'ana@a.test', phone: '', company: '', language: 'en' };
    await insert('enquiries', {
      ...sender,
      id: 'shop',
      serviceType: 'website',
      message: '',
      status: 'open',
      createdAt,
    });
    const mail = { recipient: sender.email, subject: '', content: '{}', status: 'pending', attempts: 0, createdAt };
    await insert('outbox', { ...mail, id: 'waiting' });
    for (const [position, mailId] of ['waiting', 'gone', null].entries()) {
      const reply = { subjectId: 'shop', authorName: 'Max', message: 'Gladly.', createdAt };
      await insert('enquiryReplies', { ...reply, id: `reply ${position}`, position, mailId });
    }

    expect(await upgraded('mailTopics', 'recordId')).toEqual({ waiting: 'shop' });
  });

  it("ties support to the last order number in its title, if that order is the same client's", async () => {
    const { insert, upgraded } = await earlierDatabase();
    const orders = [
      ['shop', 'ana', 'web-dev', 'Shop'],
      ['copy', 'ana', 'web-dev', 'Copy of (ORD-1001)'],
      ['forShop', 'ana', 'support', 'Shop (ORD-1001) - Technical Support'],
      ['forCopy', 'ana', 'support', 'Copy of (ORD-1001) (ORD-1002) - Technical Support'],
      ['forDeleted', 'ana', 'support', 'Gone (ORD-999) - Technical Support'],
      ['forAnothers', 'ben', 'support', 'Shop (ORD-1001) - Technical Support'],
    ];
    for (const [index, [id, userId, category, title]] of orders.entries()) {
      const rest = {
        tier: 'basic',
        description: '',
        status: 'pending',
        amountCents: 0,
        createdAt,
        updatedAt: createdAt,
      };
      await insert('orders', { ...rest, id, number: 1001 + index, userId, category, title });
    }

    expect(await upgraded('orders', 'siteId')).toEqual({
      shop: null,
      copy: null,
      forShop: 'shop',
      forCopy: 'copy',
      forDeleted: null,
      forAnothers: null,
    });
  });
});
