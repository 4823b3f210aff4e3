import type { Migration } from './migration.ts';

export const releases: Migration = {
  name: '003-releases',
  statements: [
    `create table artifacts (
      package_name text not null,
      version text not null,
      published_at text not null,
      primary key (package_name, version)
    )`,

    `create table releases (
      id text not null primary key,
      packages text not null,
      created_at text not null
    )`,

    `create table live_release (
      id integer not null primary key,
      release_id text not null references releases (id)
    )`,
  ],
};
