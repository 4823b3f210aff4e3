import { Command } from 'commander';
import { findAccountByEmail, lockAccount } from '../../identity/accounts/accounts.ts';
import { removeFactor } from '../../identity/second-factor/change-factor.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { type Assembly, openDependencies } from '../portal/open-portal.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

export function secondFactorCommand(assembly: Assembly): Command {
  const command = new Command('second-factor').description('help with two-step login');

  command
    .command('clear')
    .description(
      'turn it off for somebody who has lost both their app and their recovery codes, and mail them a notice',
    )
    .argument('<email>', "the account's address; make sure that it is its owner who asks")
    .addOption(demoOption())
    .action((email: string, options: { demo?: boolean }) =>
      withDatabase(options, async (database, settings) => {
        const found = await findAccountByEmail(database, email.trim());
        if (!found) throw new Error(`No active account has the address ${email}.`);

        const write = writer(await openDependencies(assembly, settings, database));
        await write(anybody, async (transaction, act) => {
          const account = await lockAccount(transaction, found.id);
          await removeFactor(transaction, { account }, act);
        });
        console.log(`${email} now logs in with the password alone, and is logged out everywhere.`);
      }),
    );
  return command;
}
