import type { Migration } from './migration.ts';

export const cancellations: Migration = {
  name: '016-cancellations',
  statements: [
    "alter table orders add column cancellation_reason text not null default ''",
    'alter table orders add column cancelled_with text',

    "alter table meetings add column cancellation_reason text not null default ''",
    'alter table meetings add column is_cancelled_by_agency integer not null default 0',
    `update meetings set is_cancelled_by_agency = 1
      where id in (select subject_id from audit_entries where action = 'meetingCancelled')`,
  ],
};
