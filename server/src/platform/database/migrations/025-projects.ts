import { TZDate } from '@date-fns/tz';
import type { Kysely } from 'kysely';
import type { Migration } from './migration.ts';

type Columns = {
  orders: {
    id: string;
    category: string;
    tier: string;
    isEarlierWork: number;
    completedAt: string | null;
    warrantyUntil: string | null;
    supportUntil: string | null;
  };
};

export const projects: Migration = {
  name: '025-projects',
  statements: [
    'alter table orders add column ended_at text',
    "update orders set ended_at = coalesce(completed_at, updated_at) where status in ('completed', 'cancelled')",
    'alter table orders add column warranty_until text',
    'alter table orders add column support_until text',
    'alter table orders add column is_support_end_told integer not null default 0',
    'create index orders_by_support_end on orders (support_until) where is_support_end_told = 0',

    `create table checklist_items (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      position integer not null,
      title text not null,
      done_at text,
      done_by text not null,
      unique (order_id, position)
    )`,

    `create table secrets (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      position integer not null,
      sealed_label text not null,
      sealed_value text,
      created_at text not null,
      unique (order_id, position)
    )`,

    `create table secret_events (
      secret_id text not null references secrets (id) on delete cascade,
      position integer not null,
      event text not null,
      side text not null,
      name text not null,
      at text not null,
      primary key (secret_id, position)
    )`,

    `create table deliveries (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      position integer not null,
      title text not null,
      text text not null,
      link text not null,
      is_final integer not null,
      status text not null,
      delivered_at text not null,
      delivered_by text not null,
      accept_by text not null,
      remind_on text,
      acceptance_way text,
      accepted_by text not null default '',
      accepted_at text,
      accepted_on text,
      objection text not null default '',
      objected_by text not null default '',
      objected_at text,
      unique (order_id, position)
    )`,
    "create unique index one_open_delivery on deliveries (order_id) where status = 'open'",

    `create table delivery_files (
      id text not null primary key,
      delivery_id text not null references deliveries (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (delivery_id, position)
    )`,
  ],
  backfill: (transaction, agencyZone) => countCover(transaction.withTables(), agencyZone),
};

/** An order that is completed already counts as accepted on that day. */
async function countCover(transaction: Kysely<Columns>, agencyZone: string): Promise<void> {
  const completed = await transaction
    .selectFrom('orders')
    .select(['id', 'tier', 'completedAt'])
    .where('completedAt', 'is not', null)
    .where('category', '!=', 'support')
    .where('isEarlierWork', '=', 0)
    .$narrowType<{ completedAt: string }>()
    .execute();

  for (const { id, tier, completedAt } of completed) {
    const day = new TZDate(completedAt, agencyZone).toISOString().slice(0, 10);
    const daysOn = (days: number) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
    const aYearOn = `${Number(day.slice(0, 4)) + 1}${day.slice(4).replace('-02-29', '-02-28')}`;
    const supportEnds: Record<string, string> = { basic: daysOn(30), standard: daysOn(90), premium: aYearOn };

    await transaction
      .updateTable('orders')
      .set({ warrantyUntil: daysOn(30), supportUntil: supportEnds[tier] ?? null })
      .where('id', '=', id)
      .execute();
  }
}
