import type { Migration } from './migration.ts';

export const threads: Migration = {
  name: '024-threads',
  statements: [
    // Every thread's messages have the same columns. The author is no reference, since what they wrote outlives them.
    'alter table support_messages rename column request_id to subject_id',
    'alter table support_messages add column author_id text',
    'alter table support_messages add column is_unread integer not null default 0',
    `update support_messages set author_id = (select user_id from support_requests where id = subject_id)
      where author = 'client'`,
    'create index support_messages_unread on support_messages (subject_id) where is_unread = 1',
    'create index support_requests_by_order on support_requests (order_id) where order_id is not null',

    `create table order_messages (
      id text not null primary key,
      subject_id text not null references orders (id) on delete cascade,
      position integer not null,
      author text not null,
      author_id text,
      author_name text not null,
      message text not null,
      created_at text not null,
      is_unread integer not null,
      unique (subject_id, position)
    )`,
    'create index order_messages_unread on order_messages (subject_id) where is_unread = 1',

    `create table order_message_files (
      id text not null primary key,
      message_id text not null references order_messages (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (message_id, position)
    )`,

    `create table waiting_conversations (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      reason text not null,
      author_name text not null,
      excerpt text not null,
      version integer not null,
      created_at text not null,
      unique (order_id, reason)
    )`,
    'create index waiting_conversations_by_arrival on waiting_conversations (created_at, id)',
  ],
};
