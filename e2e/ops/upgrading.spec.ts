import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { existingTables } from '../../server/src/operations/backup/schema.ts';
import { migrate } from '../../server/src/platform/database/migrate.ts';
import { migrations } from '../../server/src/platform/database/migrations/index.ts';
import { connectDatabase } from '../../server/src/platform/database/open-database.ts';
import { dayMs } from '../../server/src/platform/time/clock.ts';
import { dataFixture, dataFixtures } from '../../server/src/testing/data-fixtures.ts';
import { outsideClock } from '../support/outside-clock.ts';
import { call, callForJson, logIn, newClient, placeOrder } from '../support/place-calls.ts';
import { expect, test } from '../support/places.ts';
import { logOf } from '../support/portal-log.ts';
import { checksumOf, recordedOrigin } from './data-fixture/answers.ts';

async function unpack({ dataDir: archive }, { dataDir }) {
  await mkdir(dataDir);
  execFileSync('tar', ['-xzf', archive, '-C', dataDir]);
}

async function restore({ backup }, place) {
  expect(await place.run(['restore', backup])).toMatchObject({ code: 0, stderr: '' });
}

/** Late fees, deadlines and months move with the date, so the portal starts at the moment of the fixture's answers. */
async function momentOf({ moment }) {
  return existsSync(moment) ? (await readFile(moment, 'utf8')).trim() : new Date().toISOString();
}

/** An answer may have gained fields since, but must keep those that it had. */
async function expectSameAnswers(fixture, url, clock) {
  const lines = (await readFile(fixture.answers, 'utf8')).trim().split('\n');
  const cookies = {};
  for (const { login, path, json, file, sha256 } of lines.map((line) => JSON.parse(line))) {
    cookies[login.email] ??= await logIn(url, login, clock.now());
    const response = await call(url, path, { cookie: cookies[login.email] });
    if (json) expect.soft(await response.json(), path).toMatchObject(json);
    else if (sha256) expect.soft(checksumOf(Buffer.from(await response.arrayBuffer())), path).toBe(sha256);
    else expect.soft(await response.text(), path).toBe(file);
  }
}

for (const fixture of dataFixtures()) {
  for (const [source, bring, database] of [
    ['data folder', unpack, 'SQLite'],
    ['backup', restore, 'SQLite'],
    ['backup', restore, 'PostgreSQL'],
  ]) {
    test(`the ${source} of release ${fixture.version} opens on ${database}`, async ({ newPlace }) => {
      const place = await newPlace(database);
      await bring(fixture, place);
      await place.copyPackages();
      const clock = outsideClock(place.folder, await momentOf(fixture));

      const portal = await place.start({ ...clock.variables(), PUBLIC_URL: recordedOrigin });
      const { url } = portal;

      await expectSameAnswers(fixture, url, clock);
      expect(await (await call(url, '/')).text()).toContain('<h1');
      expect(await placeOrder(url, await newClient(url))).toMatch(/^ORD-\d+$/);

      // The jobs must get on with these records too. A stop lets them finish.
      clock.moveTo(new Date(clock.now() + 90 * dayMs).toISOString(), [portal]);
      await expect
        .poll(async () => Date.parse((await callForJson(url, '/api/time')).now))
        .toBeGreaterThan(clock.now() - dayMs);
      await portal.terminate();
      expect(logOf(portal).filter(({ level }) => level === 'error')).toEqual([]);
    });
  }
}

test('two instances that start at once on an old SQLite file migrate it once, and both serve', async ({ newPlace }) => {
  const place = await newPlace();
  const old = await connectDatabase(place);
  await migrate(old, migrations.slice(0, 2)).finally(() => old.destroy());
  await place.copyPackages();

  const [first, second] = await Promise.all([place.start(), place.start()]);

  const client = await newClient(first.url);
  expect([await placeOrder(second.url, client), await placeOrder(first.url, client)]).toEqual(['ORD-1001', 'ORD-1002']);
});

test("migrating outwaits another instance's migration that is slower than SQLite's time-out", async ({ newPlace }) => {
  const place = await newPlace();
  const databases = [await connectDatabase(place), await connectDatabase(place), await connectDatabase(place)];
  const [slow, waiting, writer] = databases;
  let waited;

  // It holds the lock until a writer who came later has given up. The read connects, so that the order is certain.
  async function backfill() {
    await waiting.selectFrom('sqliteMaster').selectAll().execute();
    waited = migrate(waiting, migrations);
    await expect(writer.transaction().execute(async () => {})).rejects.toThrow('locked');
  }

  try {
    await migrate(slow, [{ ...migrations[0], backfill }]);
    await waited;
    expect(await waiting.selectFrom('migrations').selectAll().execute()).toHaveLength(migrations.length);
  } finally {
    for (const database of databases) await database.destroy();
  }
});

for (const database of ['SQLite', 'PostgreSQL']) {
  test(`a newer release's data on ${database} stops the start, and stays as it is`, async ({ newPlace }) => {
    const place = await newPlace(database);
    await restore(dataFixture('0.1.0'), place);
    const newer = await connectDatabase({ dataDir: place.dataDir, databaseUrl: place.env.DATABASE_URL });
    await migrate(newer, [...migrations, { name: '999-future', statements: ['create table future (id text)'] }]);

    async function everyRow() {
      const tables = await existingTables(newer);
      return Promise.all(tables.map((name) => newer.selectFrom(name).selectAll().execute()));
    }

    try {
      const before = await everyRow();
      const { code, stderr } = await place.run(['start'], { PORT: '0' });

      expect(code).toBe(1);
      expect(stderr).toContain('newer release (999-future)');
      expect(await everyRow()).toEqual(before);
    } finally {
      await newer.destroy();
    }
  });
}
