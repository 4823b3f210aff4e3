import type { Migration } from './migration.ts';

export const confirming: Migration = {
  name: '019-confirming',
  statements: [
    'alter table users add column unconfirmed_since text',
    'alter table password_resets add column language text',
  ],
};
