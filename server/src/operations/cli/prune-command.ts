import { Command, InvalidArgumentError } from 'commander';
import { chooseFileStore } from '../../platform/files/choose-file-store.ts';
import { systemClock as clock } from '../../platform/time/clock.ts';
import { keptDays, prune } from '../../site/releases/prune.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

function parseDays(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) < keptDays)
    throw new InvalidArgumentError(`Open tabs need their files, so give at least ${keptDays}.`);
  return Number(text);
}

export const pruneCommand = new Command('prune')
  .description('remove the package versions that have long been out of use')
  .option('--days <days>', 'how long a version is kept after it was last live', parseDays, keptDays)
  .addOption(demoOption())
  .action(async (options: { days: number; demo?: boolean }) => {
    const removed = await withDatabase(options, (database, settings) =>
      prune({ database, files: chooseFileStore(settings), clock }, options.days),
    );
    console.log(removed.map((version) => `Removed ${version}`).join('\n') || 'There is nothing to remove.');
  });
