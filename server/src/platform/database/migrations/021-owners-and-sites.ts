import type { Kysely } from 'kysely';
import type { Migration } from './migration.ts';

type Columns = {
  users: { id: string; email: string };
  outbox: { id: string; recipient: string; status: string; content: string | null; accountId: string | null };
  mailTopics: { mailId: string; recordId: string };
  orders: { id: string; number: number; userId: string; category: string; title: string; siteId: string | null };
};

export const ownersAndSites: Migration = {
  name: '021-owners-and-sites',
  statements: [
    // Neither is a reference: mail outlives a closed account, and support that has begun may outlive its site's order.
    'alter table outbox add column account_id text',
    'create index outbox_by_account on outbox (account_id) where account_id is not null',
    'alter table orders add column site_id text',
    'create index orders_by_site on orders (site_id) where site_id is not null',
    `insert into mail_topics (mail_id, record_id)
      select distinct mail_id, subject_id from enquiry_replies
      where mail_id in (select id from outbox) and mail_id not in (select mail_id from mail_topics)`,
  ],
  async backfill(transaction) {
    await findOwners(transaction.withTables());
    await findSites(transaction.withTables());
  },
};

/** Until now, only its link told that a mail was an account's. */
async function findOwners(transaction: Kysely<Columns>): Promise<void> {
  const unsent = transaction.selectFrom('outbox').select(['id', 'recipient', 'content']).where('status', '!=', 'sent');

  for (const { id, recipient, content } of await unsent.execute()) {
    const link: string = JSON.parse(content ?? '{}').body?.button?.path ?? '';
    if (!/^\/(dashboard|reset-password|confirm-email)/.test(link)) continue;

    const users = transaction.selectFrom('users').select('id');
    const topics = await transaction.selectFrom('mailTopics').select('recordId').where('mailId', '=', id).execute();
    const owners =
      topics.length > 0
        ? users.where(
            'id',
            'in',
            topics.map(({ recordId }) => recordId),
          )
        : users.where('email', '=', recipient);
    const owner = await owners.executeTakeFirst();
    if (owner) await transaction.updateTable('outbox').set({ accountId: owner.id }).where('id', '=', id).execute();
  }
}

/** Until now, only its title named a support order's site: `Shop (ORD-1001) - Technical Support`. */
async function findSites(transaction: Kysely<Columns>): Promise<void> {
  const support = transaction.selectFrom('orders').select(['id', 'userId', 'title']).where('category', '=', 'support');

  for (const { id, userId, title } of await support.execute()) {
    const [, digits] = /\(ORD-(\d{1,9})\)(?: - Technical Support)?$/.exec(title) ?? [];
    if (!digits) continue;

    const site = transaction
      .selectFrom('orders as site')
      .select('site.id')
      .where('site.number', '=', Number(digits))
      .where('site.userId', '=', userId);
    await transaction.updateTable('orders').set({ siteId: site }).where('id', '=', id).execute();
  }
}
