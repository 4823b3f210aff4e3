import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { migrations } from '../../platform/database/migrations/index.ts';
import { connectDatabase, nameDatabase, sqliteFile } from '../../platform/database/open-database.ts';
import { chooseFileStore } from '../../platform/files/choose-file-store.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { createBackup, noPortalData } from '../backup/create-backup.ts';
import type { Place, Report } from '../backup/place.ts';
import { type RestoreOptions, restoreBackup } from '../backup/restore-backup.ts';
import { refuseRunningPortal } from '../backup/restore-guards.ts';
import { verifyBackup } from '../backup/verify-backup.ts';
import type { Assembly } from '../portal/open-portal.ts';
import { demoOption, settingsFor } from '../portal/with-database.ts';

export function backupCommand(assembly: Assembly): Command {
  return new Command('backup')
    .description('save the records, uploads and releases in one file, also while the portal is serving')
    .argument('<file>', 'where to write it, such as portal-backup.tar.gz')
    .option('--force', 'replace the file if it exists')
    .addOption(demoOption())
    .action((file, options) => backUp(assembly, file, options));
}

export function restoreCommand(assembly: Assembly): Command {
  return new Command('restore')
    .description('check a backup, and load it into the database and the file store; stop the portal first')
    .argument('<file>', 'a file that "portal backup" has made')
    .option('--force', 'replace the data that is there')
    .option(
      '--hold-mail',
      "keep the backup's unsent mail in the office's inbox, instead of sending it at the next start",
    )
    .addOption(demoOption())
    .action((file, options) => restore(assembly, file, options));
}

async function backUp(assembly: Assembly, file: string, options: { force?: boolean; demo?: boolean }): Promise<void> {
  const settings = await settingsFor(options);
  const failed = failure(`Cannot back up ${nameDatabase(settings)} to ${file}`);

  // Connecting would create it.
  if (!settings.databaseUrl && !existsSync(sqliteFile(settings.dataDir))) failed(noPortalData());
  const report = await withPlace(assembly, settings, (place) => createBackup(place, file, options)).catch(failed);

  console.log(`Saved ${amounts(report)} in ${file}.`);
  if (settings.appSecret) console.log('APP_SECRET is not in the backup. Keep it too: a restore needs the same one.');
  printWarnings(report);
}

async function restore(assembly: Assembly, file: string, options: RestoreOptions & { demo?: boolean }): Promise<void> {
  const settings = await settingsFor(options);
  const backup = await verifyBackup(file, migrations).catch(failure(`Cannot restore ${file}`));

  const report = await withPlace(assembly, settings, async (place) => {
    await refuseRunningPortal(place.database);
    return restoreBackup(place, backup, options);
  }).catch(failure(`Cannot restore into ${nameDatabase(settings)}`));

  console.log(`Restored ${amounts(report)} from the backup of ${report.createdAt} into ${nameDatabase(settings)}.`);
  if (report.unsentMails > 0) {
    const fate = options.holdMail
      ? "They wait in the office's inbox."
      : 'They go out at the next start. To keep them back, restore again with --force --hold-mail.';
    console.log(`Mails that were unsent then: ${report.unsentMails}. ${fate}`);
  }
  printWarnings(report);
}

async function withPlace<Result>(
  { features }: Assembly,
  settings: Settings,
  work: (place: Place) => Promise<Result>,
): Promise<Result> {
  const database = await connectDatabase(settings);
  try {
    return await work({ settings, database, files: chooseFileStore(settings), migrations, features });
  } finally {
    await database.destroy();
  }
}

function failure(message: string) {
  return (cause: unknown): never => {
    throw new Error(message, { cause });
  };
}

function amounts({ records, files }: Report): string {
  return `${records.toLocaleString('en')} records and ${files.toLocaleString('en')} files`;
}

function printWarnings({ warnings }: Report): void {
  for (const warning of warnings) console.warn(`Warning: ${warning}`);
}
