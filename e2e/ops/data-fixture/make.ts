// Makes the data fixture of the version in package.json. In e2e: npx tsx ops/data-fixture/make.ts
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '../../../server/src/app.ts';
import { features } from '../../../server/src/features.ts';
import { createBackup } from '../../../server/src/operations/backup/create-backup.ts';
import { existingTables, untyped } from '../../../server/src/operations/backup/schema.ts';
import { openPortal } from '../../../server/src/operations/portal/open-portal.ts';
import { migrations } from '../../../server/src/platform/database/migrations/index.ts';
import { openDatabase } from '../../../server/src/platform/database/open-database.ts';
import { loadSettings } from '../../../server/src/platform/settings/settings.ts';
import { dataFixture, migrationsAsSql } from '../../../server/src/testing/data-fixtures.ts';
import { rootDir } from '../../support/portal.ts';
import { fillEveryTable } from './fill-every-table.ts';
import { packPackages } from './packages-archive.ts';

async function requireRowsEverywhere(database) {
  for (const table of await existingTables(database)) {
    const row = await untyped(database).selectFrom(table).selectAll().limit(1).executeTakeFirst();
    assert.ok(row, `The table ${table} is empty: give it a row in fill-every-table.ts`);
  }
}

async function recordAnswers({ visitors, logins, paths }) {
  let lines = '';
  for (const [who, visitor] of Object.entries(visitors)) {
    for (const path of paths[who]) {
      const response = await visitor.get(path);
      assert.equal(response.statusCode, 200, `${path}: ${response.body}`);
      const answer = response.headers['content-disposition'] ? { file: response.body } : { json: response.json() };
      lines += `${JSON.stringify({ login: logins[who], path, ...answer })}\n`;
    }
  }
  return lines;
}

execFileSync('npm', ['run', 'build'], { cwd: rootDir, stdio: 'inherit' });

const { version } = JSON.parse(await readFile(join(rootDir, 'package.json'), 'utf8'));
const fixture = dataFixture(version);
const folder = await mkdtemp(join(tmpdir(), 'portal-fixture-'));
const settings = await loadSettings({}, folder);
const database = await openDatabase(settings);

try {
  const portal = await openPortal({ features, createApp }, settings, database);
  const answers = await recordAnswers(await fillEveryTable(portal, folder));
  const openApi = await portal.app.inject('/api/openapi.json');
  await portal.app.close();
  await requireRowsEverywhere(database);

  await mkdir(fixture.folder, { recursive: true });
  await writeFile(fixture.answers, answers);
  await writeFile(fixture.migrations, migrationsAsSql(migrations));
  await writeFile(fixture.openApi, openApi.body);
  packPackages(join(rootDir, 'dist/packages'), fixture.packages);
  await createBackup({ ...portal.dependencies, migrations }, fixture.backup, { force: true });
  // While the database is open, so with its write-ahead log, as a killed server leaves it.
  const options = ['--numeric-owner', '--exclude=portal.db-shm'];
  execFileSync('tar', ['-czf', fixture.dataDir, ...options, '-C', settings.dataDir, '.']);
  console.log(`Made ${fixture.folder}`);
} finally {
  await database.destroy();
  await rm(folder, { recursive: true });
}
