import { sql } from 'kysely';
import { isPostgres } from '../../platform/database/migrate.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Row } from './format.ts';
import { untyped } from './schema.ts';

// A restore inserts a batch with one statement, and SQLite takes 32,766 values in one.
const batchSize = 500;

/** Everything that `read` sees is of the moment of its first query. Writers do not wait for it. */
export function inSnapshot<Result>(database: Database, read: (snapshot: Database) => Promise<Result>): Promise<Result> {
  return database.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read);
}

export function readBatches(snapshot: Database, table: string): AsyncIterable<Row[]> {
  return isPostgres(snapshot) ? fetchFromCursor(snapshot, table) : stepThrough(snapshot, table);
}

async function* fetchFromCursor(snapshot: Database, table: string): AsyncIterable<Row[]> {
  await sql`declare backup_rows no scroll cursor for select * from ${sql.id(table)}`.execute(untyped(snapshot));
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(batchSize)} from backup_rows`.execute(untyped(snapshot));
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close backup_rows`.execute(snapshot);
}

async function* stepThrough(snapshot: Database, table: string): AsyncIterable<Row[]> {
  let batch: Row[] = [];
  for await (const row of untyped(snapshot).selectFrom(table).selectAll().stream()) {
    batch.push(row);
    if (batch.length < batchSize) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
