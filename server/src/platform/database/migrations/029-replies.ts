import type { Migration } from './migration.ts';

export const replies: Migration = {
  name: '029-replies',
  statements: [
    `create table reply_tokens (
      mail_id text not null primary key,
      token_hash text not null unique,
      kind text not null,
      record_id text not null,
      side text not null,
      account_id text references users (id) on delete cascade,
      address text not null,
      word_count integer not null,
      answered_at text
    )`,
    'create index reply_tokens_by_record on reply_tokens (record_id)',
    'create index reply_tokens_by_account on reply_tokens (account_id)',

    `create table mailboxes (
      key text not null primary key,
      uid_validity text not null default '',
      last_uid bigint not null default 0,
      failing_since text,
      last_error text not null default ''
    )`,
    'create table taken_mails (key text not null primary key, is_posted integer not null)',

    `create table held_mails (
      id text not null primary key,
      reason text not null,
      kind text,
      record_id text,
      account_id text references users (id) on delete cascade,
      bounced_mail_id text references outbox (id) on delete cascade,
      sender text not null,
      recipient text not null,
      subject text not null,
      message text not null,
      detail text not null,
      files text not null,
      created_at text not null
    )`,
    'create index held_mails_by_arrival on held_mails (created_at, id)',
    'create index held_mails_by_bounced_mail on held_mails (bounced_mail_id)',

    `create table held_originals (
      id text not null primary key,
      held_id text not null unique references held_mails (id) on delete cascade,
      name text not null,
      size integer not null
    )`,

    "alter table enquiries add column waiting_since text not null default ''",
    'update enquiries set waiting_since = created_at',
    'create index enquiries_by_wait on enquiries (status, waiting_since, id)',
    "alter table enquiry_replies add column author text not null default 'staff'",

    `create table enquiry_files (
      id text not null primary key,
      reply_id text not null references enquiry_replies (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (reply_id, position)
    )`,
  ],
};
