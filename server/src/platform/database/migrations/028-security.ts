import type { Migration } from './migration.ts';

const onOrder = 'order_id text not null references orders (id) on delete cascade';
const onFinding = 'subject_id text not null references findings (id) on delete cascade';
const ruleDetails = `targets text not null,
      exclusions text not null,
      starts_at text not null,
      ends_at text not null,
      contact_name text not null,
      contact_phone text not null`;

export const security: Migration = {
  name: '028-security',
  statements: [
    `create table findings_protection (
      company_id text not null primary key references companies (id) on delete cascade,
      requires_two_step integer not null
    )`,

    `create table security_tests (
      ${onOrder},
      last_number integer not null default 0,
      allowed_retests integer not null default 1,
      proposals_made integer not null default 0,
      summary text not null default '',
      scope text,
      tested_from text,
      tested_to text,
      language text,
      version integer not null default 0,
      erased_at text,
      erased_by text not null default '',
      primary key (order_id)
    )`,

    `create table test_rules (
      order_id text not null,
      position integer not null,
      ${ruleDetails},
      primary key (order_id, position),
      foreign key (order_id, position) references order_authorisations (order_id, position) on delete cascade
    )`,

    `create table rule_proposals (
      id text not null primary key,
      ${onOrder},
      ${ruleDetails},
      proposed_by text not null,
      proposed_at text not null,
      unique (order_id)
    )`,

    `create table retests (
      id text not null primary key,
      ${onOrder},
      position integer not null,
      requested_by text not null,
      requested_at text not null,
      message text not null,
      has_verdict integer not null default 0,
      finished_at text,
      unique (order_id, position)
    )`,
    'create index open_retests on retests (requested_at) where finished_at is null',

    `create table findings (
      id text not null primary key,
      ${onOrder},
      position integer not null,
      number integer,
      title text not null,
      target text not null,
      severity text not null,
      cvss text not null,
      score_tenths integer,
      description text not null,
      remediation text not null,
      state text not null,
      search_text text not null,
      created_at text not null,
      published_at text,
      asked_at text,
      asked_by text not null default '',
      version integer not null default 0,
      unique (order_id, position)
    )`,
    'create index findings_by_age on findings (created_at, id)',
    'create index asked_findings on findings (asked_at) where asked_at is not null',

    `create table finding_events (
      ${onFinding},
      position integer not null,
      kind text not null,
      note text not null,
      name text not null,
      happened_on text not null,
      primary key (subject_id, position)
    )`,

    `create table finding_evidence (
      id text not null primary key,
      ${onFinding},
      position integer not null,
      name text not null,
      size integer not null,
      type text not null,
      width integer not null,
      height integer not null,
      unique (subject_id, position)
    )`,

    `create table finding_messages (
      id text not null primary key,
      ${onFinding},
      position integer not null,
      author text not null,
      author_id text,
      author_name text not null,
      message text not null,
      created_at text not null,
      is_unread integer not null,
      unique (subject_id, position)
    )`,
    'create index finding_messages_unread on finding_messages (subject_id) where is_unread = 1',

    `create table finding_message_files (
      id text not null primary key,
      message_id text not null references finding_messages (id) on delete cascade,
      position integer not null,
      name text not null,
      size integer not null,
      unique (message_id, position)
    )`,

    `create table test_reports (
      ${onOrder},
      version integer not null,
      code text not null unique,
      letter text not null,
      withdrawn_at text,
      primary key (order_id, version)
    )`,

    `create table test_files (
      id text not null primary key,
      ${onOrder},
      version integer not null,
      kind text not null,
      name text not null,
      size integer not null,
      unique (order_id, version, kind)
    )`,

    `create table test_downloads (
      id text not null primary key,
      ${onOrder},
      position integer not null,
      kind text not null,
      number integer,
      side text not null,
      reader_id text not null,
      name text not null,
      downloaded_at text not null,
      times integer not null,
      unique (order_id, position)
    )`,
  ],
};
