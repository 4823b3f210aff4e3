import type { Migration } from './migration.ts';

export const pendingUploads: Migration = {
  name: '012-pending-uploads',
  statements: ['create table pending_uploads (id text not null primary key, noted_at text not null)'],
};
