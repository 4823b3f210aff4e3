import { type Kysely, PostgresAdapter, sql } from 'kysely';
import type { BareDatabase, Migration } from './migrations/migration.ts';
import { isSqliteBusy } from './sqlite-dialect.ts';
import type { Tables } from './tables.ts';

// Any number will do, as long as every release uses the same one.
const advisoryLockId = 1001;

// SQLite gives up on a lock after seconds, and another instance may need longer to migrate many records.
const patienceMs = 120_000;

/** Kysely's own migrator has no transaction on SQLite, and two of them collide there. */
export async function migrate(database: Kysely<Tables>, migrations: Migration[], agencyZone = 'UTC'): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      // One transaction for all: a failed upgrade leaves data that the previous release still opens.
      return await database.transaction().execute((transaction) => migrateWithin(transaction, migrations, agencyZone));
    } catch (error) {
      if (!isSqliteBusy(error) || performance.now() > deadline) throw error;
    }
  }
}

export async function migrateWithin(transaction: Kysely<Tables>, migrations: Migration[], agencyZone: string) {
  await waitForOtherInstances(transaction);
  await sql`create table if not exists migrations (name text not null primary key)`.execute(transaction);
  const applied = await appliedNames(transaction);
  refuseNewerData(applied, migrations);

  for (const { name, statements, only, backfill } of migrations) {
    if (applied.includes(name)) continue;
    const own = only?.[isPostgres(transaction) ? 'postgres' : 'sqlite'] ?? [];
    for (const statement of [...statements, ...own]) await sql.raw(statement).execute(transaction);
    await backfill?.(transaction as unknown as BareDatabase, agencyZone);
    await transaction.insertInto('migrations').values({ name }).execute();
  }
}

export function unknownMigrations(applied: string[], migrations: Migration[]): string[] {
  return applied.filter((name) => !migrations.some((migration) => migration.name === name));
}

export function refuseNewerData(applied: string[], migrations: Migration[]): void {
  const unknown = unknownMigrations(applied, migrations);
  if (unknown.length > 0) {
    throw new Error(`it holds data from a newer release (${unknown.join(', ')}); run that release or a later one`);
  }
}

export function isPostgres(database: Kysely<Tables>): boolean {
  return database.getExecutor().adapter instanceof PostgresAdapter;
}

/** On SQLite the transaction itself is the lock. */
export async function waitForOtherInstances(transaction: Kysely<Tables>): Promise<void> {
  if (isPostgres(transaction)) await sql`select pg_advisory_xact_lock(${advisoryLockId})`.execute(transaction);
}

export async function appliedNames(database: Kysely<Tables>): Promise<string[]> {
  const rows = await database.selectFrom('migrations').select('name').execute();
  return rows.map(({ name }) => name).sort();
}
