import { resetRequest } from '@brace/contract';
import { Command } from 'commander';
import { addStaff, removeStaff } from '../../identity/staff/staff-accounts.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';
import { publicSiteSettings } from '../../platform/settings/settings.ts';
import { type Assembly, openDependencies } from '../portal/open-portal.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

interface Options {
  demo?: boolean;
}

export function staffCommand(assembly: Assembly): Command {
  const command = new Command('staff').description("manage the founders' accounts, also while serving");

  command
    .command('add')
    .description('create a staff account or take over the one at this address, and print a link that sets its password')
    .argument('<email>', 'an account that has it loses its password, its sessions and its second factor')
    .addOption(demoOption())
    .action(async (email: string, options: Options) => {
      const { answer: path, siteUrl } = await onAccount(assembly, email, options, addStaff);
      // Only the link goes to standard output, so that a script can take it.
      console.error('Open this link within 24 hours to choose a password. Then set your name under Settings.');
      console.log(siteUrl + path);
    });

  command
    .command('remove')
    .description("make a staff account an ordinary client's, and end its sessions")
    .argument('<email>', "the account's address")
    .addOption(demoOption())
    .action(async (email: string, options: Options) => {
      await onAccount(assembly, email, options, removeStaff);
      console.log(`${email} is now an ordinary client, and is logged out everywhere.`);
    });

  return command;
}

function onAccount<Answer>(
  assembly: Assembly,
  typedEmail: string,
  options: Options,
  work: (transaction: Database, email: string, act: Act) => Promise<Answer>,
) {
  const email = resetRequest.safeParse({ email: typedEmail }).data?.email;
  if (!email) throw new Error(`"${typedEmail}" is not an e-mail address`);

  return withDatabase(options, async (database, settings) => {
    const write = writer(await openDependencies(assembly, settings, database));
    const answer = await write(anybody, (transaction, act) => work(transaction, email, act));
    return { answer, siteUrl: publicSiteSettings(settings).url };
  });
}
