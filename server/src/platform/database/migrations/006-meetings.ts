import type { Migration } from './migration.ts';

export const meetings: Migration = {
  name: '006-meetings',
  statements: [
    `create table meetings (
      id text not null primary key,
      user_id text references users (id) on delete cascade,
      guest_name text,
      guest_email text,
      guest_email_key text,
      guest_language text,
      cancel_token_hash text unique,
      type text not null,
      mode text not null,
      title text not null,
      description text not null,
      location text not null,
      timezone text not null,
      start_time text not null,
      end_time text not null,
      status text not null,
      sequence integer not null,
      created_at text not null
    )`,
    "create unique index one_meeting_per_slot on meetings (start_time) where status = 'scheduled'",
    'create index meetings_by_user on meetings (user_id, start_time)',
    "insert into counters (name, value) values ('calendar', 0)",
  ],
};
