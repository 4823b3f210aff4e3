import { Command } from 'commander';
import { findAccountByEmail, lockAccount } from '../../identity/accounts/accounts.ts';
import { removeFactor } from '../../identity/second-factor/change-factor.ts';
import { systemClock } from '../../platform/time/clock.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

export const secondFactorCommand = new Command('second-factor').description('help with two-step login');

secondFactorCommand
  .command('clear')
  .description('turn it off for somebody who has lost both their app and their recovery codes, and mail them a notice')
  .argument('<email>', "the account's address; make sure that it is its owner who asks")
  .addOption(demoOption())
  .action((email: string, options: { demo?: boolean }) =>
    withDatabase(options, async (database, { site }) => {
      const found = await findAccountByEmail(database, email.trim());
      if (!found) throw new Error(`No active account has the address ${email}.`);

      await database.transaction().execute(async (transaction) => {
        const account = await lockAccount(transaction, found.id);
        await removeFactor(transaction, { account, agency: site.name, now: systemClock() });
      });
      console.log(`${email} now logs in with the password alone, and is logged out everywhere.`);
    }),
  );
