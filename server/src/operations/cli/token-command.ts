import { packageName } from '@brace/contract';
import { Command } from 'commander';
import { systemClock } from '../../platform/time/clock.ts';
import { createDeployToken, listDeployTokens, revokeDeployToken } from '../../site/deploy/deploy-tokens.ts';
import { readLive } from '../../site/releases/live-pointer.ts';
import { demoOption, withDatabase } from '../portal/with-database.ts';

interface Options {
  demo?: boolean;
  label: string;
}

export const tokenCommand = new Command('token').description('manage the tokens that release from another machine');

tokenCommand
  .command('create')
  .description('make a token for one package, and print it once')
  .argument('<package>', 'it may also be a remote that is not released yet')
  .option('--label <text>', 'whose it is; the history shows it', '')
  .addOption(demoOption())
  .action(async (name: string, options: Options) => {
    if (name === 'server' || !packageName.safeParse(name).success)
      throw new Error(`"${name}" is not the shell or a remote, such as mf-marketing.`);

    const { id, token } = await withDatabase(options, async (database) => {
      const live = await readLive(database);
      if (!live)
        throw new Error('Nothing is live here. Run this on the server, with its DATA_DIR, after its first start.');
      if (!(name in live.packages)) console.warn(`Warning: no package named ${name} is live yet.`);
      return createDeployToken(database, { packageName: name, label: options.label }, systemClock());
    });
    // Only the token goes to standard output, so that a script can take it.
    console.error(`Token ${id} can release ${name}. It is shown only now:`);
    console.log(token);
  });

tokenCommand
  .command('list')
  .description('list the tokens, without their secrets')
  .addOption(demoOption())
  .action(async (options: Options) => {
    const tokens = await withDatabase(options, listDeployTokens);
    const lines = tokens.map(({ id, packageName: name, createdAt, label }) => [id, name, createdAt, label].join('  '));
    console.log(lines.join('\n') || 'There are no tokens.');
  });

tokenCommand
  .command('revoke')
  .description('end a token at once')
  .argument('<id>', 'as "portal token list" shows it')
  .addOption(demoOption())
  .action(async (id: string, options: Options) => {
    await withDatabase(options, (database) => revokeDeployToken(database, id));
    console.log(`Token ${id} is revoked.`);
  });
