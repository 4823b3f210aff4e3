import type { Migration } from './migration.ts';

export const secondFactor: Migration = {
  name: '011-second-factor',
  statements: [
    `create table second_factors (
      user_id text not null primary key references users (id) on delete cascade,
      sealed_secret text not null,
      last_step integer not null,
      wrong_tries integer not null default 0,
      tries_reset_at text
    )`,

    `create table recovery_codes (
      user_id text not null references second_factors (user_id) on delete cascade,
      code_hash text not null,
      primary key (user_id, code_hash)
    )`,

    'alter table sessions add column offered_secret text',
    'alter table sessions add column offer_ends_at text',
  ],
};
