import type { Migration } from './migration.ts';

export const replies: Migration = {
  name: '029-replies',
  statements: [],
};
