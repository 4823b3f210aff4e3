import type { Migration } from './migration.ts';

export const releaseHistory: Migration = {
  name: '009-release-history',
  statements: [
    "alter table artifacts add column last_used_at text not null default ''",
    'update artifacts set last_used_at = published_at',

    `create table site_changes (
      sequence integer not null primary key,
      release_id text not null,
      action text not null,
      changes text not null,
      actor text not null,
      commit_id text not null,
      created_at text not null
    )`,

    `create table previews (
      id text not null primary key,
      token_hash text not null unique,
      release_id text not null,
      base_release_id text not null,
      request text not null,
      expires_at text not null
    )`,

    `create table deploy_tokens (
      id text not null primary key,
      token_hash text not null unique,
      package_name text not null,
      label text not null,
      created_at text not null
    )`,
  ],
};
