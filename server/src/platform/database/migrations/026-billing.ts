import type { Migration } from './migration.ts';

export const billing: Migration = {
  name: '026-billing',
  statements: [
    'alter table orders add column is_custom integer not null default 0',
    'alter table orders add column confirmed_at text',
    'alter table orders add column planned_start_on text',
    'alter table orders add column planned_end_on text',
    'alter table orders add column support_days integer',

    `create table order_terms (
      order_id text not null primary key references orders (id) on delete cascade,
      tax_thousandths integer not null default 0,
      is_billed_by_hand integer not null default 0,
      is_balance_drafted integer not null default 0
    )`,
    // Whatever was billed for work that has started already, the portal does not know of it.
    'insert into order_terms (order_id, is_billed_by_hand) select id, 1 from orders where started_at is not null',

    "insert into counters (name, value) values ('offers', 1000), ('creditNotes', 1000), ('invoicePositions', 0)",

    `create table billing_files (
      id text not null primary key,
      name text not null,
      size integer not null
    )`,

    `create table offers (
      id text not null primary key,
      number integer not null unique,
      status text not null,
      token_hash text unique,
      company_id text references companies (id),
      order_id text references orders (id),
      site_id text references orders (id) on delete set null,
      enquiry_id text references enquiries (id) on delete set null,
      is_change_request integer not null,
      is_billed_apart integer not null default 0,
      email text not null,
      email_key text not null,
      first_name text not null,
      last_name text not null,
      company_name text not null,
      language text not null,
      category text not null,
      tier text not null,
      title text not null,
      scope text not null,
      lines text not null,
      tax_thousandths integer not null,
      starts_on text,
      ends_on text,
      support_days integer not null,
      terms text not null,
      sent_on text not null,
      valid_until text not null,
      file_id text not null references billing_files (id),
      closed_at text,
      accepted_by text not null default '',
      decline_reason text not null default '',
      search_text text not null
    )`,
    'create index offers_by_company on offers (company_id, number)',
    'create index offers_by_order on offers (order_id)',

    `create table invoices (
      id text not null primary key,
      position integer not null unique,
      number integer unique,
      status text not null,
      kind text not null,
      company_id text not null references companies (id),
      order_id text references orders (id),
      subject text not null,
      language text not null,
      lines text not null,
      tax_thousandths integer not null,
      note text,
      is_edited integer not null default 0,
      issuer text,
      recipient text,
      issued_on text,
      due_on text,
      file_id text references billing_files (id),
      fees_end_on text,
      reminded_on text,
      owed_back_since text,
      search_text text not null,
      created_at text not null,
      version integer not null default 0
    )`,
    'create index invoices_by_company on invoices (company_id, position)',
    'create index invoices_by_order on invoices (order_id)',
    'create index invoices_by_status on invoices (status, due_on)',
    'create index invoices_owed_back on invoices (owed_back_since) where owed_back_since is not null',

    `create table transfers (
      id text not null primary key,
      invoice_id text not null references invoices (id),
      position integer not null,
      kind text not null,
      amount_cents integer not null,
      paid_on text not null,
      method text not null,
      state text not null,
      note text not null default '',
      stripe_id text unique,
      payment_id text,
      is_disputed integer not null default 0,
      failed_attempts integer not null default 0,
      unique (invoice_id, position)
    )`,
    'create index transfers_by_day on transfers (paid_on, id)',
    'create index transfers_by_state on transfers (state)',

    `create table checkouts (
      id text not null primary key,
      invoice_id text not null references invoices (id),
      amount_cents integer not null,
      url text not null,
      state text not null,
      created_at text not null
    )`,
    'create index checkouts_by_state on checkouts (state)',

    `create table credit_notes (
      number integer not null primary key,
      invoice_id text not null references invoices (id),
      amount_cents integer not null,
      tax_cents integer not null,
      reason text not null,
      issued_on text not null,
      file_id text not null references billing_files (id)
    )`,
    'create index credit_notes_by_invoice on credit_notes (invoice_id)',

    `create table fee_waivers (
      invoice_id text not null references invoices (id),
      position integer not null,
      amount_cents integer not null,
      waived_on text not null,
      primary key (invoice_id, position)
    )`,
  ],
};
