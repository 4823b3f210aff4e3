import { Command } from 'commander';
import { uploadTablesOf } from '../../platform/feature.ts';
import { chooseFileStore } from '../../platform/files/choose-file-store.ts';
import { publicSiteSettings } from '../../platform/settings/settings.ts';
import { systemClock as clock } from '../../platform/time/clock.ts';
import { describeLostUploads } from '../../platform/uploads/lost-uploads.ts';
import { repairSite } from '../../site/releases/repair-site.ts';
import { type Assembly, packagesDir } from '../portal/open-portal.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';
import { currentActor } from '../release-command/checkout.ts';
import { describeChanges } from '../release-command/reports.ts';

export function repairCommand(assembly: Assembly): Command {
  return new Command('repair')
    .description("put the site's lost files back from the build, and release the build of a package that it lacks")
    .addOption(demoOption())
    .action((options: { demo?: boolean }) =>
      withDatabase(options, async (database, settings) => {
        const storage = { database, files: chooseFileStore(settings), clock };
        const change = await repairSite(storage, packagesDir, publicSiteSettings(settings), currentActor());
        console.log(["The site's files are whole.", ...(change ? describeChanges(change) : [])].join('\n  '));

        const warning = await describeLostUploads(storage, uploadTablesOf(assembly.features));
        if (warning) console.warn(warning);
      }),
    );
}
