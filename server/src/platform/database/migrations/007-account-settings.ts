import type { Migration } from './migration.ts';

export const accountSettings: Migration = {
  name: '007-account-settings',
  statements: [
    'alter table users add column closed_at text',
    "alter table sessions add column browser text not null default ''",
    "alter table sessions add column system text not null default ''",

    `create table password_resets (
      address_key text not null primary key,
      requested_at text,
      resends integer not null default 0,
      cooldown_ends_at text,
      code_hash text,
      code_expires_at text,
      wrong_tries integer not null default 0,
      wrong_tries_today integer not null default 0,
      day_ends_at text
    )`,
  ],
};
