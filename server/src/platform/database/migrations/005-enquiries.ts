import type { Migration } from './migration.ts';

export const enquiries: Migration = {
  name: '005-enquiries',
  statements: [
    `create table enquiries (
      id text not null primary key,
      first_name text not null,
      last_name text not null,
      email text not null,
      phone text not null,
      company text not null,
      service_type text not null,
      budget text,
      message text not null,
      language text not null,
      status text not null,
      created_at text not null
    )`,
    'create index enquiries_by_status on enquiries (status, created_at)',
  ],
};
