import { sql } from 'kysely';
import { isPostgres, unknownMigrations } from '../../platform/database/migrate.ts';
import type { Migration } from '../../platform/database/migrations/migration.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { isSqliteBusy } from '../../platform/database/sqlite-dialect.ts';
import { appliedMigrations, schemaAfter, tablesInUse } from './schema.ts';

/** A first start fills these by itself, and would again. */
const filledByStart = ['artifacts', 'releases', 'live_release', 'site_changes'];

const inUse = () => new Error('a portal is running on it; stop every instance, then restore');

export async function refuseToOverwrite(database: Database, migrations: Migration[]): Promise<void> {
  if (await holdsData(database, migrations)) {
    throw new Error('it holds data already; pass --force to replace all of that with the backup');
  }
}

async function holdsData(database: Database, migrations: Migration[]): Promise<boolean> {
  const applied = await appliedMigrations(database, migrations);
  if (unknownMigrations(applied, migrations).length > 0) return true;

  const used = await tablesInUse(database, await schemaAfter(applied, migrations));
  if (used.some((table) => !filledByStart.includes(table))) return true;
  if (!used.includes('site_changes')) return false;

  const releasedByHand = database.selectFrom('siteChanges').select('sequence').where('action', '!=', 'start');
  return (await releasedByHand.executeTakeFirst()) !== undefined;
}

/** A running server would keep its old secret, and write into data that is about to go. */
export function refuseRunningPortal(database: Database): Promise<void> {
  return isPostgres(database) ? lookForConnections(database) : lockFile(database);
}

/** An open connection holds a shared lock even when idle. Ours lasts until it closes, so none starts meanwhile. */
async function lockFile(database: Database): Promise<void> {
  try {
    await sql`pragma locking_mode = exclusive`.execute(database);
    await database.transaction().execute(async () => {});
  } catch (error) {
    throw isSqliteBusy(error) ? inUse() : error;
  }
}

/** A server looks for mail every few seconds. A connection that has been idle for longer is a pooler's leftover. */
async function lookForConnections(database: Database): Promise<void> {
  const { rows } = await sql`
    select pid from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()
      and application_name = current_setting('application_name')
      and (state is distinct from 'idle' or state_change > now() - interval '15 seconds')`.execute(database);
  if (rows.length > 0) throw inUse();
}
