import type { Migration } from './migration.ts';

export const accounts: Migration = {
  name: '001-accounts',
  statements: [
    `create table users (
      id text not null primary key,
      first_name text not null,
      last_name text not null,
      email text not null,
      email_key text not null unique,
      username text not null,
      username_key text not null unique,
      password_hash text,
      role text not null,
      language text not null,
      created_at text not null
    )`,

    `create table sessions (
      id text not null primary key,
      token_hash text not null unique,
      user_id text not null references users (id) on delete cascade,
      created_at text not null,
      expires_at text not null
    )`,
    'create index sessions_by_user on sessions (user_id)',

    `create table write_counts (
      user_id text not null primary key references users (id) on delete cascade,
      count integer not null,
      resets_at text not null
    )`,

    `create table spent_challenges (
      nonce text not null primary key,
      expires_at text not null
    )`,
  ],
};
