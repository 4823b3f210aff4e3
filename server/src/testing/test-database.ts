import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Database, type DatabaseLocation, openDatabase, sqliteFile } from '../platform/database/open-database.ts';
import { borrowSchema, createSchema } from './test-schemas.ts';

let migratedFile: Buffer | undefined;

/** A migrated database that lasts as long as the current test. */
export async function openTestDatabase(location?: DatabaseLocation): Promise<Database> {
  const database = await openDatabase(location ?? (await migratedLocation()));
  onTestFinished(() => database.destroy());
  return database;
}

/** Migrating takes longer than most tests, so each process does it once. */
async function migratedLocation(): Promise<DatabaseLocation> {
  const dataDir = await createTestFolder();
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (serverUrl) return { dataDir, databaseUrl: (await borrowSchema(serverUrl)) ?? (await createSchema(serverUrl)) };

  migratedFile ??= await readMigratedFile();
  await writeFile(sqliteFile(dataDir), migratedFile);
  return { dataDir };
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
