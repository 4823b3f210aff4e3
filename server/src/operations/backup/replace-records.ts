import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { isPostgres, migrateWithin, unknownMigrations } from '../../platform/database/migrate.ts';
import type { Migration } from '../../platform/database/migrations/migration.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { dropSearchIndex } from '../../platform/search/search-index.ts';
import { decodeRows, tableOf } from './format.ts';
import { appliedMigrations, existingTables, schemaAfter, untyped } from './schema.ts';
import { readVerified, type VerifiedBackup } from './verify-backup.ts';

/** Builds the backup's schema afresh, loads its records and migrates on. Gives the number of records. */
export async function replaceRecords(
  transaction: Database,
  backup: VerifiedBackup,
  migrations: Migration[],
  agencyZone: string,
): Promise<number> {
  // Until the commit. Loading parents first is not enough for a table that refers to itself.
  if (!isPostgres(transaction)) await sql`pragma defer_foreign_keys = on`.execute(transaction);

  await dropPortalTables(transaction, migrations);
  await migrateWithin(transaction, backup.schema.migrations, agencyZone);

  const references = isPostgres(transaction) ? await dropReferences(transaction, backup.schema.tables) : [];
  const count = await loadRecords(transaction, backup);
  for (const { tableName, name, definition } of references) {
    await sql`alter table ${sql.id(tableName)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      untyped(transaction),
    );
  }

  await migrateWithin(transaction, migrations, agencyZone);
  return count;
}

async function dropPortalTables(transaction: Database, migrations: Migration[]): Promise<void> {
  const applied = await appliedMigrations(transaction, migrations);
  if (applied.length === 0) return;

  const { tables } = await schemaAfter(applied, migrations);
  // A newer release's tables cannot be told from a stranger's. Left behind, they would stop the next upgrade.
  const isNewer = unknownMigrations(applied, migrations).length > 0;
  const others = isNewer ? await existingTables(transaction) : ['migrations'];

  for (const table of [...new Set([...tables, ...others])].reverse()) {
    const drop = untyped(transaction).schema.dropTable(table).ifExists();
    await (isPostgres(transaction) ? drop.cascade() : drop).execute();
  }
  await dropSearchIndex(transaction);
}

/** PostgreSQL defers only references that were declared so. Adding one again checks all its rows at once. */
async function dropReferences(transaction: Database, tables: string[]) {
  const { rows } = await sql<{ tableName: string; name: string; definition: string }>`
    select relname as table_name, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and pg_table_is_visible(conrelid) and relname = any(${tables})`.execute(transaction);

  for (const { tableName, name } of rows) {
    await untyped(transaction).schema.alterTable(tableName).dropConstraint(name).execute();
  }
  return rows;
}

async function loadRecords(transaction: Database, backup: VerifiedBackup): Promise<number> {
  for (const table of backup.schema.seeded.toReversed()) await untyped(transaction).deleteFrom(table).execute();

  let count = 0;
  await readVerified(backup, async (name, content) => {
    const table = tableOf(name);
    if (!table) return;
    try {
      const rows = decodeRows(await text(content));
      await untyped(transaction).insertInto(table).values(rows).execute();
      count += rows.length;
    } catch (cause) {
      throw new Error(`cannot load ${name}`, { cause });
    }
  });
  return count;
}
