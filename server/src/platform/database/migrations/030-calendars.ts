import type { Migration } from './migration.ts';

export const calendars: Migration = {
  name: '030-calendars',
  statements: [],
};
