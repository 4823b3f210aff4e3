import type { BotCheck } from './bot-check/bot-check.ts';
import type { Database } from './database/open-database.ts';
import type { Feature } from './feature.ts';
import type { FileStore } from './files/file-store.ts';
import type { MailSender } from './mail/mail-sender.ts';
import type { Settings } from './settings/settings.ts';
import type { Clock } from './time/clock.ts';

/** What routes, jobs and commands are given. */
export interface Dependencies {
  settings: Settings;
  appSecret: string;
  database: Database;
  files: FileStore;
  clock: Clock;
  botCheck: BotCheck;
  mailSender: MailSender;
  /** The list in `features.ts`. */
  features: Feature[];
  /** Whether the live release has this page. Packages stay live when the server is upgraded, so it may lack a new one. */
  hasLivePage(database: Database, path: string): Promise<boolean>;
  /** Opens the deploy API for every package. Only a release command has one, for the server that it runs for itself. */
  ownDeployToken?: string;
}
