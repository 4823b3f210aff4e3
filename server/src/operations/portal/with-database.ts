import { Option } from 'commander';
import { type Database, openDatabase } from '../../platform/database/open-database.ts';
import { loadSettings, type Settings } from '../../platform/settings/settings.ts';
import { demoSettings } from '../demo/demo.ts';

export const demoOption = () => new Option('--demo', "work on the demo's data");

export async function settingsFor({ demo }: { demo?: boolean }): Promise<Settings> {
  const settings = await loadSettings();
  return demo ? demoSettings(settings) : settings;
}

export async function withDatabase<Result>(
  options: { demo?: boolean; queryLimitMs?: number },
  work: (database: Database, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const settings = await settingsFor(options);
  const database = await openDatabase({ ...settings, queryLimitMs: options.queryLimitMs }, settings.site.timeZone);
  try {
    return await work(database, settings);
  } finally {
    await database.destroy();
  }
}
