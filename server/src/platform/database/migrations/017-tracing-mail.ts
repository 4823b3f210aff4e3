import type { Migration } from './migration.ts';

export const tracingMail: Migration = {
  name: '017-tracing-mail',
  statements: [
    `create table mail_topics (
      mail_id text not null references outbox (id) on delete cascade,
      record_id text not null,
      primary key (mail_id, record_id)
    )`,
    'create index mail_topics_by_record on mail_topics (record_id)',

    'alter table enquiry_replies add column mail_id text',
    'alter table enquiry_replies add column given_up_after text',

    // A reply and its mail were stored with the same instant.
    'create index outbox_by_creation on outbox (created_at)',
    `update enquiry_replies set mail_id = (
      select min(outbox.id) from outbox join enquiries on enquiries.email = outbox.recipient
      where enquiries.id = enquiry_replies.subject_id and outbox.created_at = enquiry_replies.created_at
    )`,
    'drop index outbox_by_creation',

    `update enquiry_replies set given_up_after = '' where mail_id is null and exists (
      select 1 from audit_entries join enquiries on enquiries.email = audit_entries.label
      where enquiries.id = enquiry_replies.subject_id and action = 'mailDiscarded'
        and audit_entries.created_at >= enquiry_replies.created_at
    )`,
  ],
};
