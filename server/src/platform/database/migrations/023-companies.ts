import type { Migration } from './migration.ts';

const companyTables = ['orders', 'support_requests', 'meetings'];

/** Each account becomes a company of one, with the account's id. */
export const companies: Migration = {
  name: '023-companies',
  statements: [
    `create table companies (
      id text not null primary key,
      name text not null default '',
      address text not null default '',
      country text not null default '',
      tax_id text not null default '',
      phone text not null default '',
      search_text text not null default '',
      created_at text not null,
      closed_at text
    )`,
    'insert into companies (id, created_at, closed_at) select id, created_at, closed_at from users',

    // SQLite adds a reference only as a column that may be null.
    'alter table users add column company_id text references companies (id)',
    "alter table users add column company_role text not null default 'owner'",
    'alter table users add column pending_email text',
    'update users set company_id = id',
    'create index users_by_company on users (company_id, created_at)',

    ...companyTables.flatMap((table) => [
      `alter table ${table} add column company_id text references companies (id)`,
      `update ${table} set company_id = user_id`,
    ]),
    'create index orders_by_company on orders (company_id, number)',
    'create index support_requests_by_company on support_requests (company_id, updated_at)',
    'create index meetings_by_company on meetings (company_id, start_time)',

    `create table company_invitations (
      id text not null primary key,
      company_id text not null references companies (id) on delete cascade,
      email text not null,
      email_key text not null,
      role text not null,
      language text not null,
      token_hash text not null unique,
      inviter_id text not null references users (id) on delete cascade,
      expires_at text not null,
      unique (company_id, email_key)
    )`,
  ],
};
