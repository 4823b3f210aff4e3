// Makes the data fixture of the version in package.json. In e2e: npx tsx ops/data-fixture/make.ts
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { createApp } from '../../../server/src/app.ts';
import { features } from '../../../server/src/features.ts';
import { createBackup } from '../../../server/src/operations/backup/create-backup.ts';
import { openPortal } from '../../../server/src/operations/portal/open-portal.ts';
import { migrations } from '../../../server/src/platform/database/migrations/index.ts';
import { openDatabase } from '../../../server/src/platform/database/open-database.ts';
import { loadSettings } from '../../../server/src/platform/settings/settings.ts';
import { dataFixture, migrationsAsSql } from '../../../server/src/testing/data-fixtures.ts';
import { rootDir } from '../../support/portal.ts';
import { recordAnswers, recordedOrigin } from './answers.ts';
import { requireEveryKind } from './every-kind.ts';
import { packPackages } from './packages-archive.ts';
import { fillEveryTable, firstMoment } from './records/fill-every-table.ts';

execFileSync('npm', ['run', 'build'], { cwd: rootDir, stdio: 'inherit' });

const { version } = JSON.parse(await readFile(join(rootDir, 'package.json'), 'utf8'));
const fixture = dataFixture(version);
const folder = await mkdtemp(join(tmpdir(), 'portal-fixture-'));
// With a mailbox, mails carry reply tokens. Nothing connects to it.
const settings = await loadSettings(
  { LOG_LEVEL: 'error', PUBLIC_URL: recordedOrigin, IMAP_URL: 'imaps://hello:password@mail.invalid' },
  folder,
);
mock.timers.enable({ apis: ['Date'], now: Date.parse(firstMoment) });
const database = await openDatabase(settings);

try {
  const portal = await openPortal({ features, createApp }, settings, database);
  const people = await fillEveryTable(portal, folder);
  await requireEveryKind(database);

  await mkdir(fixture.folder, { recursive: true });
  await writeFile(fixture.migrations, migrationsAsSql(migrations));
  await writeFile(fixture.openApi, (await portal.app.inject('/api/openapi.json')).body);
  packPackages(join(rootDir, 'dist/packages'), fixture.packages);
  await createBackup({ ...portal.dependencies, migrations }, fixture.backup, { force: true });
  // While the database is open, so with its write-ahead log, as a killed server leaves it.
  const options = ['--numeric-owner', '--exclude=portal.db-shm'];
  execFileSync('tar', ['-czf', fixture.dataDir, ...options, '-C', settings.dataDir, '.']);

  // From the records as they were stored, and with the settings of a portal that is given none.
  settings.imap = undefined;
  await writeFile(fixture.moment, `${new Date().toISOString()}\n`);
  await writeFile(fixture.answers, await recordAnswers(people));
  await portal.app.close();
  console.log(`Made ${fixture.folder}`);
} finally {
  await database.destroy();
  await rm(folder, { recursive: true });
}
