import type { Migration } from '../../platform/database/migrations/migration.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import type { Settings } from '../../platform/settings/settings.ts';

/** Where one portal keeps its data. The database has not been migrated, and may be of any release. */
export interface Place {
  settings: Settings;
  database: Database;
  files: FileStore;
  /** Those that this release knows. */
  migrations: Migration[];
  features: Feature[];
}

/** What a backup or a restore has moved. */
export interface Report {
  createdAt: string;
  records: number;
  files: number;
  warnings: string[];
}
