import type { Instant } from '../../platform/database/tables.ts';

/** One for each version that has been reported. It goes when the version is pruned. */
export interface FailureRow {
  id: string;
  packageName: string;
  version: string;
  count: number;
  lastAt: Instant;
  message: string;
  path: string;
  source: string;
  alertedAt: Instant | null;
  dismissedAt: Instant | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    packageFailures: FailureRow;
  }
}
