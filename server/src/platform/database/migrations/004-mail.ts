import type { Migration } from './migration.ts';

export const mail: Migration = {
  name: '004-mail',
  statements: [
    `create table outbox (
      id text not null primary key,
      recipient text not null,
      subject text not null,
      content text,
      status text not null,
      attempts integer not null,
      last_error text,
      due_at text,
      created_at text not null,
      sent_at text
    )`,
    'create index outbox_by_status on outbox (status, due_at)',

    `create table mail_counts (
      kind text not null,
      recipient_key text not null,
      count integer not null,
      resets_at text not null,
      primary key (kind, recipient_key)
    )`,
  ],
};
