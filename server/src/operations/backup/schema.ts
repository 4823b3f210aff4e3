import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { appliedNames, isPostgres, migrate } from '../../platform/database/migrate.ts';
import type { Migration } from '../../platform/database/migrations/migration.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { sqliteDialect } from '../../platform/database/sqlite-dialect.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { searchIndexPrefix } from '../../platform/search/search-index.ts';
import type { Row } from './format.ts';

/** The portal's tables as of some release. `migrations` is not among them. */
export interface Schema {
  migrations: Migration[];
  /** Each comes after the tables that it refers to. */
  tables: string[];
  /** Those that have rows from the start, such as the counters. */
  seeded: string[];
}

/** Any table, by the database's own names. */
export function untyped(database: Database): Kysely<Record<string, Row>> {
  return database.withoutPlugins() as unknown as Kysely<Record<string, Row>>;
}

/**
 * Runs the applied migrations on an empty database in memory, and looks at the result. So no list of tables needs
 * keeping, and a stranger's table in a shared PostgreSQL schema is not taken for ours.
 */
export async function schemaAfter(applied: string[], known: Migration[]): Promise<Schema> {
  const migrations = known.filter(({ name }) => applied.includes(name));
  const model = new Kysely<Tables>({ dialect: sqliteDialect(':memory:'), plugins: [new CamelCasePlugin()] });
  try {
    await migrate(model, migrations);
    const names = (await existingTables(model)).filter((name) => name !== 'migrations');
    return { migrations, tables: await parentsFirst(model, names), seeded: await tablesWithRows(model, names) };
  } finally {
    await model.destroy();
  }
}

export async function existingTables(database: Database): Promise<string[]> {
  const query = isPostgres(database)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'`;
  return (await query.execute(database)).rows
    .map(({ name }) => name)
    .filter((name) => !name.startsWith(searchIndexPrefix));
}

/** None if the database is not a portal's. Other programs have a `migrations` table too. */
export async function appliedMigrations(database: Database, known: Migration[]): Promise<string[]> {
  if (!(await existingTables(database)).includes('migrations')) return [];
  const applied = await appliedNames(database);
  return known.some(({ name }) => applied.includes(name)) ? applied : [];
}

/** The tables that were empty at first, and no longer are. */
export function tablesInUse(database: Database, { tables, seeded }: Schema): Promise<string[]> {
  const emptyAtFirst = tables.filter((table) => !seeded.includes(table));
  return tablesWithRows(database, emptyAtFirst);
}

async function tablesWithRows(database: Database, tables: string[]): Promise<string[]> {
  const filled: string[] = [];
  for (const table of tables) {
    if (await untyped(database).selectFrom(table).selectAll().limit(1).executeTakeFirst()) filled.push(table);
  }
  return filled;
}

async function parentsFirst(model: Database, tables: string[]): Promise<string[]> {
  const seen = new Set<string>();
  const ordered: string[] = [];

  async function place(table: string): Promise<void> {
    if (seen.has(table)) return;
    seen.add(table);
    const parents = sql<{ name: string }>`select "table" as name from pragma_foreign_key_list(${table})`;
    for (const { name } of (await parents.execute(model)).rows) await place(name);
    ordered.push(table);
  }

  for (const table of tables) await place(table);
  return ordered;
}
