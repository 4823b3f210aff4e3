import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { schemaAfter } from '../operations/backup/schema.ts';
import { migrations } from '../platform/database/migrations/index.ts';
import { openDatabase } from '../platform/database/open-database.ts';

// It stays after the run, and the next one replaces it.
const keptSchema = `test_worker_${process.env.VITEST_POOL_ID}`;

let kept: { relations: string; resetSql: string } | undefined;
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

/** The URL of this process's migrated schema, with no records. Nothing if the test has it already. */
export async function borrowSchema(serverUrl: string): Promise<string | undefined> {
  if (isBorrowed) return undefined;
  isBorrowed = true;
  onTestFinished(() => {
    isBorrowed = false;
  });

  const url = urlOf(serverUrl, keptSchema);
  const client = new pg.Client(url);
  await client.connect();
  try {
    // An earlier test may have dropped or renamed a table.
    if (kept && kept.relations === (await relationsOf(client))) await client.query(kept.resetSql);
    else kept = await migrateAnew(client, url);
  } finally {
    await client.end();
  }
  return url;
}

async function migrateAnew(client: pg.Client, databaseUrl: string) {
  await client.query(`drop schema if exists ${keptSchema} cascade; create schema ${keptSchema}`);
  await (await openDatabase({ dataDir: '', databaseUrl })).destroy();

  const { tables, seeded } = await schemaAfter(
    migrations.map(({ name }) => name),
    migrations,
  );
  const statements = ['migrations', ...tables].toReversed().map((table) => `delete from ${table}`);
  for (const table of ['migrations', ...seeded]) {
    const rows = client.escapeLiteral(JSON.stringify((await client.query(`select * from ${table}`)).rows));
    statements.push(`insert into ${table} select * from json_populate_recordset(null::${table}, ${rows})`);
  }
  return { relations: await relationsOf(client), resetSql: statements.join('; ') };
}

async function relationsOf(client: pg.Client): Promise<string> {
  const { rows } = await client.query(
    `select relname, relnatts from pg_class where relnamespace = to_regnamespace('${keptSchema}') order by relname`,
  );
  return JSON.stringify(rows);
}

function urlOf(serverUrl: string, schema: string): string {
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}
