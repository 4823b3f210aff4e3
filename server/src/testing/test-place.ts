import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { features } from '../features.ts';
import { createBackup } from '../operations/backup/create-backup.ts';
import type { Place } from '../operations/backup/place.ts';
import { type RestoreOptions, restoreBackup } from '../operations/backup/restore-backup.ts';
import { existingTables, untyped } from '../operations/backup/schema.ts';
import { verifyBackup } from '../operations/backup/verify-backup.ts';
import { migrate } from '../platform/database/migrate.ts';
import { migrations as released } from '../platform/database/migrations/index.ts';
import { connectDatabase } from '../platform/database/open-database.ts';
import { chooseFileStore } from '../platform/files/choose-file-store.ts';
import { loadAppSecret, readGeneratedSecret } from '../platform/settings/app-secret.ts';
import { loadSettings } from '../platform/settings/settings.ts';
import { seedOrders } from './seed-orders.ts';
import { createTestFolder, createTestLocation } from './test-database.ts';

interface PlaceOptions {
  migrations?: Place['migrations'];
  appSecret?: string;
}

export async function emptyPlace({ migrations = released, appSecret }: PlaceOptions = {}): Promise<Place> {
  const location = await createTestLocation();
  const settings = { ...(await loadSettings({}, location.dataDir)), ...location, appSecret };
  const database = await connectDatabase(settings);
  onTestFinished(() => database.destroy());
  return { settings, database, files: chooseFileStore(settings), migrations, features };
}

/** With clients, orders, a secret and an upload, all unlike any other place's. */
export async function filledPlace({ orders = 3, ...options }: PlaceOptions & { orders?: number } = {}) {
  const place = await emptyPlace(options);
  await migrate(place.database, place.migrations);
  await seedOrders(place.database, orders);
  await loadAppSecret(place.settings);
  await place.files.write(`uploads/${crypto.randomUUID()}`, 'An upload');
  return place;
}

export async function backUp(place: Place): Promise<string> {
  const file = join(await createTestFolder(), 'backup.tar.gz');
  await createBackup(place, file);
  return file;
}

export async function restore(place: Place, file: string, options?: RestoreOptions) {
  return restoreBackup(place, await verifyBackup(file, place.migrations), options);
}

/** All that a place holds, in a form that compares. */
export async function contentOf({ database, files, settings }: Omit<Place, 'migrations'>) {
  const records: Record<string, string[]> = {};
  for (const table of await existingTables(database)) {
    const rows = await untyped(database).selectFrom(table).selectAll().execute();
    records[table] = rows.map((row) => JSON.stringify(row)).sort();
  }

  const stored: Record<string, string | undefined> = {};
  for await (const { key } of files.list('')) stored[key] = (await files.read(key))?.toString('base64');
  return { records, files: stored, secret: await readGeneratedSecret(settings.dataDir) };
}
