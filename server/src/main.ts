import { Command } from 'commander';
import { createApp } from './app.ts';
import { features } from './features.ts';
import { alertCommand } from './operations/cli/alert-command.ts';
import { backupCommand, restoreCommand } from './operations/cli/backup-commands.ts';
import { mailCommand } from './operations/cli/mail-command.ts';
import { pruneCommand } from './operations/cli/prune-command.ts';
import { repairCommand } from './operations/cli/repair-command.ts';
import { secondFactorCommand } from './operations/cli/second-factor-command.ts';
import { staffCommand } from './operations/cli/staff-command.ts';
import { startCommand } from './operations/cli/start-command.ts';
import { tokenCommand } from './operations/cli/token-command.ts';
import { releaseCommands } from './operations/release-command/release-commands.ts';
import { describeError } from './platform/faults/describe-error.ts';
import { ApiError } from './platform/http/api-error.ts';

const assembly = { features, createApp };
const commands = [
  startCommand(assembly),
  staffCommand(assembly),
  secondFactorCommand(assembly),
  mailCommand,
  alertCommand,
  backupCommand(assembly),
  restoreCommand(assembly),
  ...releaseCommands(assembly),
  repairCommand(assembly),
  pruneCommand,
  tokenCommand,
];

const portal = new Command('portal').description(
  "The agency's site and client portal. Settings come from the environment or .env.",
);
for (const command of commands) portal.addCommand(command);

try {
  await portal.parseAsync();
} catch (error) {
  const isRefusal = error instanceof ApiError && error.code === 'releaseRefused';
  portal.error(isRefusal ? `Refused: ${error.message}\nThe live site is unchanged.` : describeError(error));
}
