import type { Migration } from './migration.ts';

export const orders: Migration = {
  name: '002-orders',
  statements: [
    `create table counters (
      name text not null primary key,
      value integer not null
    )`,
    "insert into counters (name, value) values ('orders', 1000)",

    `create table orders (
      id text not null primary key,
      number integer not null unique,
      user_id text not null references users (id),
      category text not null,
      tier text not null,
      title text not null,
      description text not null,
      status text not null,
      amount_cents integer not null,
      created_at text not null,
      updated_at text not null,
      started_at text,
      completed_at text
    )`,
    'create index orders_by_user on orders (user_id, number)',

    `create table order_steps (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      position integer not null,
      title text not null,
      description text not null,
      status text not null,
      completed_at text
    )`,
    'create index order_steps_by_order on order_steps (order_id, position)',

    `create table order_news (
      id text not null primary key,
      order_id text not null references orders (id) on delete cascade,
      title text not null,
      description text not null,
      published_at text not null
    )`,
    'create index order_news_by_order on order_news (order_id, published_at)',

    `create table idempotency_keys (
      scope text not null,
      key text not null,
      request_hash text not null,
      answer text,
      created_at text not null,
      primary key (scope, key)
    )`,
  ],
};
