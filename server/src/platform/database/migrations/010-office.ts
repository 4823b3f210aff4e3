import { backfillOffice } from './010-office-backfill.ts';
import type { Migration } from './migration.ts';

const versioned = ['users', 'orders', 'order_steps', 'enquiries', 'support_requests'];
const searched = ['users', 'orders', 'enquiries', 'support_requests'];

export const office: Migration = {
  name: '010-office',
  statements: [
    ...versioned.map((table) => `alter table ${table} add column version integer not null default 1`),
    ...searched.map((table) => `alter table ${table} add column search_text text not null default ''`),

    'alter table users add column disabled_at text',
    'create index users_by_role on users (role, created_at, id)',

    'alter table orders add column is_price_agreed integer not null default 0',
    'alter table orders add column is_earlier_work integer not null default 0',
    'create index orders_by_status on orders (status, number)',
    'create index orders_by_category on orders (category, number)',
    'create index orders_by_status_and_category on orders (status, category, number)',
    'create index orders_by_arrival on orders (status, created_at, id)',

    `create table order_authorisations (
      order_id text not null references orders (id) on delete cascade,
      position integer not null,
      targets text not null,
      statement text not null,
      name text not null,
      email text not null,
      confirmed_at text not null,
      primary key (order_id, position)
    )`,

    `create table order_attachments (
      id text not null primary key,
      news_id text not null references order_news (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (news_id, position)
    )`,

    'drop index enquiries_by_status',
    'create index enquiries_by_status on enquiries (status, created_at, id)',
    'create index enquiries_by_arrival on enquiries (created_at, id)',

    `create table enquiry_replies (
      id text not null primary key,
      subject_id text not null references enquiries (id) on delete cascade,
      position integer not null,
      author_name text not null,
      message text not null,
      created_at text not null,
      unique (subject_id, position)
    )`,

    'alter table support_requests add column is_urgent integer not null default 0',
    "alter table support_requests add column waiting_since text not null default ''",
    "alter table support_requests add column due_at text not null default ''",
    'create index support_requests_by_update on support_requests (updated_at, id)',
    'create index support_requests_by_status on support_requests (status, updated_at, id)',
    'create index support_requests_by_due_time on support_requests (status, is_urgent, due_at, id)',

    `create table support_notes (
      id text not null primary key,
      subject_id text not null references support_requests (id) on delete cascade,
      position integer not null,
      author_name text not null,
      message text not null,
      created_at text not null,
      unique (subject_id, position)
    )`,

    'create index meetings_by_start on meetings (start_time, id)',
    'create index meetings_by_status on meetings (status, start_time, id)',
    'create table blocked_slots (start_time text not null primary key)',

    'alter table outbox add column lease_ends_at text',

    // Without references, since an entry outlives what it is about.
    `create table audit_entries (
      sequence integer not null primary key,
      created_at text not null,
      actor_name text not null,
      actor_email text not null,
      action text not null,
      subject_kind text not null,
      subject_id text not null,
      client_id text,
      label text not null,
      old_value text not null,
      new_value text not null
    )`,
    'create index audit_entries_by_subject on audit_entries (subject_id, sequence)',
    'create index audit_entries_by_client on audit_entries (client_id, sequence)',
    "insert into counters (name, value) values ('audit', 0)",
  ],
  backfill: (transaction, agencyZone) => backfillOffice(transaction.withTables(), agencyZone),
};
