import type { Migration } from './migration.ts';

export const bookerOffset: Migration = {
  name: '018-booker-offset',
  statements: ['alter table meetings add column utc_offset integer'],
};
