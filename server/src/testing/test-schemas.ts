import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { schemaAfter } from '../operations/backup/schema.ts';
import { migrate } from '../platform/database/migrate.ts';
import { migrations } from '../platform/database/migrations/index.ts';
import { connectDatabase, type Database } from '../platform/database/open-database.ts';

// It stays after the run, and the next one replaces it.
const keptSchema = `test_worker_${process.env.VITEST_POOL_ID}`;

let kept: { relations: string; resetSql: string } | undefined;
let connections: Database | undefined;
let isBorrowed = false;

/** The URL of an empty PostgreSQL schema that lasts as long as the current test. */
export async function createSchema(serverUrl: string): Promise<string> {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await client.query(`drop schema ${schema} cascade`);
    await client.end();
  });

  return urlOf(serverUrl, schema);
}

/**
 * This process's migrated schema, with no records. Nothing if the test has it already. Its connections outlast the
 * test, since PostgreSQL needs longer to start a session and fill its caches than most tests take.
 */
export async function borrowDatabase(serverUrl: string): Promise<Database | undefined> {
  if (isBorrowed) return undefined;
  isBorrowed = true;
  onTestFinished(() => {
    isBorrowed = false;
  });

  const databaseUrl = `${urlOf(serverUrl, keptSchema)}&application_name=${keptSchema}`;
  connections ??= await connectDatabase({ dataDir: '', databaseUrl });
  // An earlier test may have dropped or renamed a table.
  if (kept && kept.relations === (await relationsOf(connections))) await sql.raw(kept.resetSql).execute(connections);
  else kept = await migrateAnew(connections);
  return lend(connections);
}

/** To its borrower it is a database of its own, which answers nothing once it is destroyed. */
function lend(shared: Database): Database {
  let isDestroyed = false;
  const lent = shared.withPlugin({
    transformQuery({ node }) {
      if (isDestroyed) throw new Error('The database has been destroyed');
      return node;
    },
    transformResult: async ({ result }) => result,
  });

  lent.destroy = async () => {
    if (isDestroyed) return;
    isDestroyed = true;
    const { rows: busy } = await sql`select 1 from pg_stat_activity
      where application_name = ${keptSchema} and state != 'idle' and pid != pg_backend_pid()`.execute(shared);
    if (busy.length === 0) return;

    // This waits for the work that is still under way, which must not reach the next test's records.
    connections = undefined;
    await shared.destroy();
  };
  return lent;
}

async function migrateAnew(database: Database) {
  await sql.raw(`drop schema if exists ${keptSchema} cascade; create schema ${keptSchema}`).execute(database);
  await migrate(database, migrations);

  const { tables, seeded } = await schemaAfter(
    migrations.map(({ name }) => name),
    migrations,
  );
  const resetSql = await refillingSql(database, ['migrations', ...tables], ['migrations', ...seeded]);
  return { relations: await relationsOf(database), resetSql };
}

/** For PostgreSQL: one query that empties the tables, and gives the `refilled` ones the rows that they have now. */
export async function refillingSql(database: Database, tables: string[], refilled = tables): Promise<string> {
  const statements = tables.toReversed().map((table) => `delete from ${table}`);
  for (const table of refilled) {
    const reading = sql<{ json: string }>`select coalesce(json_agg(t), '[]')::text as json from ${sql.raw(table)} t`;
    const json = pg.escapeLiteral((await reading.execute(database)).rows[0]?.json ?? '');
    statements.push(`insert into ${table} select * from json_populate_recordset(null::${table}, ${json})`);
  }
  return statements.join('; ');
}

async function relationsOf(database: Database): Promise<string> {
  const { rows } = await sql`select string_agg(relname || ' ' || relnatts, ',' order by relname)
    from pg_class where relnamespace = to_regnamespace(${keptSchema})`.execute(database);
  return JSON.stringify(rows);
}

function urlOf(serverUrl: string, schema: string): string {
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}
