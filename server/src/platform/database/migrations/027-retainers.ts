import type { Migration } from './migration.ts';

export const retainers: Migration = {
  name: '027-retainers',
  statements: [
    'alter table support_requests add column emergency_cents integer',
    'create index support_emergencies on support_requests (status, due_at, id) where emergency_cents is not null',

    `create table retainers (
      order_id text not null primary key references orders (id) on delete cascade,
      ends_on text,
      next_tier text,
      next_price_cents integer
    )`,
    // They get no month here, so the first that the portal meets is taken to be billed elsewhere.
    "insert into retainers (order_id) select id from orders where category = 'support' and status = 'inProgress'",

    `create table retainer_months (
      order_id text not null references retainers (order_id) on delete cascade,
      position integer not null,
      starts_on text not null,
      tier text not null,
      price_cents integer not null,
      included_minutes integer not null,
      invoice_id text references invoices (id) on delete set null,
      told_percent integer not null default 0,
      primary key (order_id, position)
    )`,
    'create index retainer_months_by_invoice on retainer_months (invoice_id)',

    "insert into counters (name, value) values ('timeEntries', 0)",

    `create table time_entries (
      id text not null primary key,
      position integer not null unique,
      company_id text not null references companies (id),
      order_id text references orders (id) on delete cascade,
      request_id text references support_requests (id) on delete set null,
      retainer_id text references retainers (order_id) on delete cascade,
      hourly_cents integer,
      worked_on text not null,
      minutes integer not null,
      note text not null,
      cover text not null,
      author_name text not null,
      is_drafted integer not null default 0,
      invoice_id text references invoices (id) on delete set null,
      version integer not null default 0
    )`,
    'create index time_entries_by_day on time_entries (worked_on, position)',
    'create index time_entries_by_company on time_entries (company_id, worked_on, position)',
    'create index time_entries_by_order on time_entries (order_id)',
    'create index time_entries_by_request on time_entries (request_id)',
    'create index time_entries_by_retainer on time_entries (retainer_id, worked_on)',
    'create index time_entries_by_invoice on time_entries (invoice_id)',
    'create index time_entries_by_cover on time_entries (cover, is_drafted)',
  ],
};
