import type { Migration } from './migration.ts';

export const support: Migration = {
  name: '008-support',
  statements: [
    `create table support_requests (
      id text not null primary key,
      user_id text not null references users (id) on delete cascade,
      order_id text references orders (id) on delete set null,
      subject text not null,
      category text not null,
      priority text not null,
      status text not null,
      created_at text not null,
      updated_at text not null
    )`,
    'create index support_requests_by_user on support_requests (user_id, updated_at)',

    `create table support_messages (
      id text not null primary key,
      request_id text not null references support_requests (id) on delete cascade,
      position integer not null,
      author text not null,
      author_name text not null,
      message text not null,
      created_at text not null,
      unique (request_id, position)
    )`,

    `create table support_attachments (
      id text not null primary key,
      message_id text not null references support_messages (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (message_id, position)
    )`,
  ],
};
