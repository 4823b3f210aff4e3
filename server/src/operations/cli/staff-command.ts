import { resetRequest } from '@brace/contract';
import { Command } from 'commander';
import { addStaff, removeStaff } from '../../identity/staff/staff-accounts.ts';
import type { StaffAct } from '../../identity/writes/callers.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { loadAppSecret } from '../../platform/settings/app-secret.ts';
import { publicSiteSettings } from '../../platform/settings/settings.ts';
import { systemClock } from '../../platform/time/clock.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

interface Options {
  demo?: boolean;
}

export const staffCommand = new Command('staff').description("manage the founders' accounts, also while serving");

staffCommand
  .command('add')
  .description('create a staff account or take over the one at this address, and print a link that sets its password')
  .argument('<email>', 'an account that has it loses its password, its sessions and its second factor')
  .addOption(demoOption())
  .action(async (email: string, options: Options) => {
    const { answer: path, siteUrl } = await onAccount(email, options, addStaff);
    // Only the link goes to standard output, so that a script can take it.
    console.error('Open this link within 24 hours to choose a password. Then set your name under Settings.');
    console.log(siteUrl + path);
  });

staffCommand
  .command('remove')
  .description("make a staff account an ordinary client's, and end its sessions")
  .argument('<email>', "the account's address")
  .addOption(demoOption())
  .action(async (email: string, options: Options) => {
    await onAccount(email, options, removeStaff);
    console.log(`${email} is now an ordinary client, and is logged out everywhere.`);
  });

function onAccount<Answer>(
  typedEmail: string,
  options: Options,
  work: (transaction: Database, email: string, act: StaffAct) => Promise<Answer>,
) {
  const email = resetRequest.safeParse({ email: typedEmail }).data?.email;
  if (!email) throw new Error(`"${typedEmail}" is not an e-mail address`);

  return withDatabase(options, async (database, settings) => {
    const act = {
      actorName: '',
      actorEmail: '',
      site: settings.site,
      appSecret: await loadAppSecret(settings),
      now: systemClock(),
    };
    const answer = await database.transaction().execute((transaction) => work(transaction, email, act));
    return { answer, siteUrl: publicSiteSettings(settings).url };
  });
}
