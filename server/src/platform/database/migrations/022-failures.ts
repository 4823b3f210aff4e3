import type { Migration } from './migration.ts';

export const failures: Migration = {
  name: '022-failures',
  statements: [
    `create table package_failures (
      id text not null primary key,
      package_name text not null,
      version text not null,
      count integer not null,
      last_at text not null,
      message text not null,
      path text not null,
      source text not null,
      alerted_at text,
      dismissed_at text,
      unique (package_name, version),
      foreign key (package_name, version) references artifacts (package_name, version) on delete cascade
    )`,

    `create table alerts (
      id text not null primary key,
      text text not null,
      attempts integer not null,
      due_at text not null,
      created_at text not null
    )`,
  ],
};
