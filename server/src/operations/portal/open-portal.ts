import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { chooseBotCheck } from '../../platform/bot-check/choose-bot-check.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Feature } from '../../platform/feature.ts';
import { chooseFileStore } from '../../platform/files/choose-file-store.ts';
import { MailSender } from '../../platform/mail/mail-sender.ts';
import { loadAppSecret } from '../../platform/settings/app-secret.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { systemClock as clock } from '../../platform/time/clock.ts';
import { watchLivePages } from '../../site/releases/live-pages.ts';
import { serveSite } from '../../site/serving/serve-site.ts';

/** The build puts the packages beside the bundled program. */
export const packagesDir = fileURLToPath(new URL('packages', import.meta.url));

/** What stands above the commands, so `main.ts` hands it to them. */
export interface Assembly {
  features: Feature[];
  createApp(dependencies: Dependencies): Promise<FastifyInstance>;
}

/** Its mail sender is not started, so mail waits in the outbox for a server. */
export async function openDependencies(
  { features }: Assembly,
  settings: Settings,
  database: Database,
): Promise<Dependencies> {
  const appSecret = await loadAppSecret(settings);
  const files = chooseFileStore(settings);

  return {
    settings,
    appSecret,
    database,
    clock,
    files,
    features,
    hasLivePage: watchLivePages({ files, clock }),
    botCheck: chooseBotCheck(settings, { database, clock, appSecret }),
    mailSender: new MailSender(database, clock),
  };
}

interface PortalOptions {
  ownDeployToken?: string;
  /** Where pages look up which release is live. */
  pointerDatabase?: Database;
}

/** The real API and site, put together but not yet listening, publishing or sending mail. */
export async function openPortal(
  assembly: Assembly,
  settings: Settings,
  database: Database,
  { ownDeployToken, pointerDatabase }: PortalOptions = {},
) {
  const dependencies = { ...(await openDependencies(assembly, settings, database)), ownDeployToken };
  const app = await assembly.createApp(dependencies);
  return { app, dependencies, site: serveSite(app, dependencies, pointerDatabase) };
}
