import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { hasStaff } from '../../identity/staff/staff-accounts.ts';
import { connectDatabase, type Database } from '../../platform/database/open-database.ts';
import { describeError } from '../../platform/faults/describe-error.ts';
import { uploadTablesOf } from '../../platform/feature.ts';
import { JobRunner } from '../../platform/jobs/job-runner.ts';
import { chooseTransport } from '../../platform/mail/choose-transport.ts';
import { publicSiteSettings, type Settings } from '../../platform/settings/settings.ts';
import { describeLostUploads } from '../../platform/uploads/lost-uploads.ts';
import { deadEndRedirects } from '../../site/releases/addresses.ts';
import { readHistory } from '../../site/releases/history.ts';
import { publishAtStart } from '../../site/releases/publish-at-start.ts';
import { demoLogins, fillDemo } from '../demo/demo.ts';
import { type Assembly, openPortal, packagesDir } from '../portal/open-portal.ts';
import { withDatabase } from '../portal/with-database.ts';
import { adviceOnBuilds } from '../release-command/unmerged-work.ts';
import { compareSecret } from './compare-secret.ts';
import { closeGracefully, limitStop, listen, stopSignal } from './listen.ts';
import { startMessage } from './start-message.ts';

const mailGraceMs = 5000;
const queryLimitMs = 10_000;

export function startCommand(assembly: Assembly): Command {
  return new Command('start')
    .description('migrate the database and serve the site')
    .option('--demo', 'use a separate data folder with sample records, and print their logins')
    .action((options: { demo?: boolean }) =>
      withDatabase({ ...options, queryLimitMs }, (database, settings) => serve(assembly, database, settings, options)),
    );
}

async function serve(
  assembly: Assembly,
  database: Database,
  settings: Settings,
  { demo }: { demo?: boolean },
): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  // A log on a full disk, or one that nobody reads any more, loses lines. Unheard, its error would end the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  // A transaction holds SQLite's one connection to its end, and pages must not wait for that.
  const pointerDatabase = settings.databaseUrl ? undefined : await connectDatabase(settings);
  const { app, site, dependencies } = await openPortal(assembly, settings, database, { pointerDatabase });
  const { mailSender, files, appSecret, features } = dependencies;
  // Not for a disk: a full one must not keep the pages down.
  if (settings.s3) await files.check();
  if (demo) await fillDemo(dependencies);

  // First, because pages name the port, and a start that finds it taken must publish nothing.
  const port = await listen(app, settings);
  // With `PORT=0` it is known only now, and mail and PDFs name it too.
  settings.port = port;
  const { redirects } = settings.site;
  await publishAtStart(dependencies, packagesDir, publicSiteSettings(settings), redirects).then(async (published) => {
    // In a scope of its own, so that the pages' text is not kept beside their bytes.
    const { release, warning, unreleased = [] } = published;
    site.show(release);
    if (warning) console.warn(warning);
    for (const line of deadEndRedirects(redirects, release)) console.warn(line);
    if (unreleased.length > 0)
      console.warn(adviceOnBuilds(unreleased, (await readHistory(database)).reverse()).join('\n'));
  });

  if (settings.s3) site.holdFiles();

  const uploadsWarning = await describeLostUploads(dependencies, uploadTablesOf(features)).catch(describeError);
  if (uploadsWarning) console.warn(uploadsWarning);

  const secretWarning = settings.databaseUrl && (await compareSecret(database, appSecret).catch(describeError));
  if (secretWarning) console.warn(secretWarning);

  const needsFounder = !(await hasStaff(database));
  const stopped = stopSignal();
  console.log(startMessage(settings, port, { isDemo: demo, needsFounder }));
  if (demo) console.log(demoLogins);
  mailSender.start({
    transport: chooseTransport(settings, console.log),
    files,
    log: app.log,
  });
  const jobs = new JobRunner(
    features.flatMap((feature) => feature.jobs ?? []),
    dependencies,
    app.log,
  );
  jobs.start();

  await stopped;
  app.log.info('stopping');
  limitStop(app.log);
  await closeGracefully(app).finally(() => Promise.all([mailSender.stop(mailGraceMs), jobs.stop()]));
  await pointerDatabase?.destroy();
}
