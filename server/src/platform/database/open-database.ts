import { join } from 'node:path';
import { CamelCasePlugin, Kysely } from 'kysely';
import { createDataDir } from '../settings/data-dir.ts';
import { migrate } from './migrate.ts';
import { migrations } from './migrations/index.ts';
import { postgresDialect, type QueryLimit } from './postgres-dialect.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import { eraseEarlierDeletions } from './sqlite-erasure.ts';
import type { Tables } from './tables.ts';

/** SQLite has one connection: inside a transaction, a query on the outer `Database` would wait for ever. */
export type Database = Kysely<Tables>;

export interface DatabaseLocation {
  dataDir: string;
  databaseUrl?: string;
  /** For a server, which must answer even when PostgreSQL hangs. Migrations have no limit. */
  queryLimitMs?: number;
}

export const sqliteFile = (dataDir: string) => join(dataDir, 'portal.db');

/** The URL holds a password, so it is named and not shown. */
export function nameDatabase({ dataDir, databaseUrl }: DatabaseLocation): string {
  return `the database at ${databaseUrl ? 'DATABASE_URL' : sqliteFile(dataDir)}`;
}

/** Opens PostgreSQL when there is a URL, else SQLite in the data folder, and migrates it. `destroy()` closes it. */
export async function openDatabase(location: DatabaseLocation, agencyZone?: string): Promise<Database> {
  let queryLimitMs: number | undefined;
  const database = await connectDatabase(location, () => queryLimitMs);
  try {
    await migrate(database, migrations, agencyZone);
    if (!location.databaseUrl) await eraseEarlierDeletions(database);
    queryLimitMs = location.queryLimitMs;
    return database;
  } catch (cause) {
    await database.destroy();
    throw new Error(`Cannot open ${nameDatabase(location)}`, { cause });
  }
}

/** Leaves the schema as it is, so the tables may be those of another release. The first query connects. */
export async function connectDatabase(
  { dataDir, databaseUrl }: DatabaseLocation,
  queryLimitMs?: QueryLimit,
): Promise<Database> {
  if (!databaseUrl) await createDataDir(dataDir);

  return new Kysely<Tables>({
    dialect: databaseUrl
      ? postgresDialect(withApplicationName(databaseUrl), queryLimitMs)
      : sqliteDialect(sqliteFile(dataDir)),
    plugins: [new CamelCasePlugin()],
  });
}

/** By this name a restore tells a running portal from other connections. */
function withApplicationName(url: string): string {
  return `${url}${url.includes('?') ? '&' : '?'}fallback_application_name=brace-portal`;
}
