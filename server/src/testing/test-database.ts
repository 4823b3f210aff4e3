import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { type Database, type DatabaseLocation, openDatabase } from '../platform/database/open-database.ts';

/** A migrated database that lasts as long as the current test. */
export async function openTestDatabase(location?: DatabaseLocation): Promise<Database> {
  const database = await openDatabase(location ?? (await createTestLocation()));
  onTestFinished(() => database.destroy());
  return database;
}

/** An empty data folder and, when `TEST_DATABASE_URL` is set, an empty PostgreSQL schema. */
export async function createTestLocation(): Promise<DatabaseLocation> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return { dataDir: await createTestFolder(), databaseUrl: serverUrl ? await createSchema(serverUrl) : undefined };
}

export async function createTestFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'portal-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function createSchema(serverUrl: string): Promise<string> {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await client.query(`drop schema ${schema} cascade`);
    await client.end();
  });

  const url = new URL(serverUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}
