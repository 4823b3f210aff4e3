import type { Kysely } from 'kysely';

/** Knows no table. A backfill names the columns that it uses with `withTables`, as they are at its point. */
export type BareDatabase = Kysely<Record<never, never>>;

/** It imports no live code, which may change after its release. */
export interface Migration {
  name: string;
  /** SQL that both databases understand. */
  statements: string[];
  /** Runs after those, where the databases have nothing in common. It may add no records, and no table for any. */
  only?: { sqlite: string[]; postgres: string[] };
  /** Runs after the statements, for values of existing rows that SQL cannot work out. */
  backfill?(transaction: BareDatabase, agencyZone: string): Promise<void>;
}
