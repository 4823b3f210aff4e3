import { Command } from 'commander';
import { backupCommand, restoreCommand } from './operations/cli/backup-commands.ts';
import { mailCommand } from './operations/cli/mail-command.ts';
import { pruneCommand } from './operations/cli/prune-command.ts';
import { secondFactorCommand } from './operations/cli/second-factor-command.ts';
import { staffCommand } from './operations/cli/staff-command.ts';
import { startCommand } from './operations/cli/start-command.ts';
import { tokenCommand } from './operations/cli/token-command.ts';
import { releaseCommands } from './operations/release-command/release-commands.ts';
import { describeError } from './platform/faults/describe-error.ts';
import { ApiError } from './platform/http/api-error.ts';

const portal = new Command('portal')
  .description("The agency's site and client portal. Settings come from the environment or .env.")
  .addCommand(startCommand)
  .addCommand(staffCommand)
  .addCommand(secondFactorCommand)
  .addCommand(mailCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand);
for (const command of [...releaseCommands, pruneCommand, tokenCommand]) portal.addCommand(command);

try {
  await portal.parseAsync();
} catch (error) {
  const isRefusal = error instanceof ApiError && error.code === 'releaseRefused';
  portal.error(isRefusal ? `Refused: ${error.message}\nThe live site is unchanged.` : describeError(error));
}
