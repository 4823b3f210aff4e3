import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Database, type DatabaseLocation, openDatabase, sqliteFile } from '../platform/database/open-database.ts';
import { borrowDatabase, createSchema } from './test-schemas.ts';

let migratedFile: Buffer | undefined;

/** A migrated database that lasts as long as the current test. */
export async function openTestDatabase(location?: DatabaseLocation): Promise<Database> {
  const database = await (location ? openDatabase(location) : openMigrated());
  onTestFinished(() => database.destroy());
  return database;
}

/** Migrating takes longer than most tests, so each process does it once. */
async function openMigrated(): Promise<Database> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (serverUrl) return (await borrowDatabase(serverUrl)) ?? openDatabase(await createTestLocation());

  const dataDir = await createTestFolder();
  migratedFile ??= await readMigratedFile();
  await writeFile(sqliteFile(dataDir), migratedFile);
  return openDatabase({ dataDir });
}

async function readMigratedFile(): Promise<Buffer> {
  const dataDir = await createTestFolder();
  await (await openDatabase({ dataDir })).destroy();
  return readFile(sqliteFile(dataDir));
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
