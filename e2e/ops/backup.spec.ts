import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFixture } from '../../server/src/testing/data-fixtures.ts';
import { seedOrders } from '../../server/src/testing/seed-orders.ts';
import { recipientOf, startMailServer } from '../support/mail.ts';
import { call, callForJson, newClient, newFounder, placeOrder } from '../support/place-calls.ts';
import { expect, test } from '../support/places.ts';
import { freePort } from '../support/processes.ts';
import { startWriting } from '../support/steady-writes.ts';

const smallBackup = dataFixture('0.1.0').backup;

const success = { code: 0, stderr: '' };
const refusal = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
const secretOf = ({ dataDir }) => readFile(join(dataDir, 'app-secret'), 'utf8');

for (const [from, into] of [
  ['SQLite', 'PostgreSQL'],
  ['PostgreSQL', 'SQLite'],
]) {
  test(`a backup of ${from}, made during writes, is restored into ${into}`, async ({ newPlace }) => {
    const [source, target] = [await newPlace(from), await newPlace(into)];
    const file = join(source.folder, 'backup.tar.gz');
    await source.copyPackages();
    const { url } = await source.start();
    const founder = await newFounder(source, url);

    const writing = startWriting(url);
    await writing.reach(5);
    const earlier = [...writing.acknowledged];
    const backedUp = await source.run(['backup', file]);
    await writing.stop();
    expect(backedUp).toMatchObject(success);
    expect(writing.failures).toEqual([]);
    expect(writing.acknowledged.length).toBeGreaterThan(earlier.length);

    expect(await target.run(['restore', file])).toMatchObject(success);
    const restored = await target.start({ PUBLIC_URL: url });

    for (const { check } of earlier) await check(restored.url, founder);
    expect(await callForJson(restored.url, '/api/release')).toEqual(await callForJson(url, '/api/release'));
    expect(await secretOf(target)).toBe(await secretOf(source));

    // One moment for all tables: the counter fits the orders, and each request has its message and its file.
    const orders = await callForJson(restored.url, '/api/staff/orders?limit=1000', founder);
    expect(await placeOrder(restored.url, await newClient(restored.url))).toBe(`ORD-${1001 + orders.length}`);
    for (const { id } of await callForJson(restored.url, '/api/staff/support-requests?limit=1000', founder)) {
      const { messages } = await callForJson(restored.url, `/api/staff/support-requests/${id}`, founder);
      await (await call(restored.url, messages[0].attachments[0].url, founder)).arrayBuffer();
    }
  });
}

for (const database of ['SQLite', 'PostgreSQL']) {
  test(`on ${database}, a restore waits for a stopped server, and for --force`, async ({ newPlace }) => {
    const place = await newPlace(database);
    await place.copyPackages();
    const portal = await place.start();
    const client = await newClient(portal.url);

    expect(await place.run(['restore', smallBackup, '--force'])).toMatchObject(refusal('a portal is running'));
    await portal.kill();
    expect(await place.run(['restore', smallBackup])).toMatchObject(refusal('--force'));
    await portal.start();
    expect(await callForJson(portal.url, '/auth/me', client)).toMatchObject({ email: client.email });

    await portal.kill();
    expect(await place.run(['restore', smallBackup, '--force'])).toMatchObject(success);
    await portal.start();
    await expect(call(portal.url, '/auth/me', client)).rejects.toMatchObject({ status: 401 });
  });
}

test('a restore into PostgreSQL and S3 keeps nothing on the disk, and a backup finds it all', async ({
  newPlace,
  seaweed,
}) => {
  const checksumsOf = (file) => execFileSync('tar', ['-xzOf', file, 'SHA256SUMS'], { encoding: 'utf8' });
  const filesIn = (file) => checksumsOf(file).match(/^\w+ {2}files\/.+$/gm);
  const place = await newPlace('PostgreSQL', await seaweed.createBucket());
  const restored = await place.run(['restore', smallBackup]);
  const backedUp = await place.run(['backup', 'again.tar.gz']);

  expect(restored.code).toBe(0);
  expect(existsSync(place.dataDir)).toBe(false);
  expect(backedUp).toMatchObject(success);
  const [, records, files] = /(\d+) records and (\d+) files/.exec(restored.stdout);
  // The backup is older than companies and billing. So the restore has added a company for each account, terms for
  // each order that was started, the counters of billing and time, and the other 16 hours of its blocked day.
  const added = await place.withDatabase(async (database) => [
    ...(await database.selectFrom('users').select('id').execute()),
    ...(await database.selectFrom('orders').select('id').where('startedAt', 'is not', null).execute()),
    'offers',
    'creditNotes',
    'invoicePositions',
    'timeEntries',
    ...Array(16).fill('blockedHour'),
  ]);
  expect(backedUp.stdout).toContain(`${Number(records) + added.length} records and ${files} files`);
  expect(filesIn(join(place.folder, 'again.tar.gz')).sort()).toEqual(filesIn(smallBackup).sort());
});

test('a portal that was only started needs no --force', async ({ newPlace }) => {
  const place = await newPlace();
  await place.copyPackages();
  await (await place.start()).kill();

  expect(await place.run(['restore', smallBackup])).toMatchObject(success);
});

test('a damaged, foreign or missing file is refused before anything is made', async ({ newPlace }) => {
  const place = await newPlace();
  const whole = await readFile(smallBackup);
  await writeFile(join(place.folder, 'cut'), whole.subarray(0, -4));
  await writeFile(join(place.folder, 'foreign'), 'Not a backup');

  expect(await place.run(['restore', 'cut', '--force'])).toMatchObject(refusal('damaged'));
  expect(await place.run(['restore', 'foreign'])).toMatchObject(refusal('not a portal backup'));
  expect(await place.run(['restore', 'missing'])).toMatchObject(refusal('no such file'));
  expect(await place.run(['backup', 'empty'])).toMatchObject(refusal('no portal data'));
  expect(existsSync(place.dataDir)).toBe(false);
});

test("the demo's backup opens with tar and sha256sum, and is not overwritten unasked", async ({ newPlace }) => {
  const place = await newPlace();
  const shell = (line) => execFileSync('sh', ['-c', line], { cwd: place.folder, encoding: 'utf8' });
  expect(await place.run(['restore', smallBackup, '--demo'])).toMatchObject(success);
  expect(await place.run(['backup', 'demo.tar.gz'])).toMatchObject(refusal('no portal data'));

  expect(await place.run(['backup', 'demo.tar.gz', '--demo'])).toMatchObject(success);

  expect(shell('tar -xzf demo.tar.gz && sha256sum --check SHA256SUMS')).toContain('records/orders/000001.jsonl: OK');
  expect(await place.run(['backup', 'demo.tar.gz', '--demo'])).toMatchObject(refusal('the file exists'));
});

test('another APP_SECRET is told, with a command that gives the right one', async ({ newPlace }) => {
  const place = await newPlace('SQLite', { APP_SECRET: 'another secret, of 32 characters or more' });

  const { code, stderr } = await place.run(['restore', smallBackup]);

  expect(code).toBe(0);
  expect(stderr).toContain('Warning: APP_SECRET is not the secret');
  const APP_SECRET = execFileSync('sh', ['-c', /tar -x.*/.exec(stderr)[0]], { encoding: 'utf8' });
  expect(await place.run(['restore', smallBackup, '--force'], { APP_SECRET })).toMatchObject(success);
});

test('mail that was unsent is announced, and goes out at the next start', async ({ newPlace }) => {
  const port = await freePort();
  const mailServer = await startMailServer(port);
  const place = await newPlace('SQLite', { SMTP_URL: `smtp://127.0.0.1:${port}` });

  try {
    const { stdout } = await place.run(['restore', smallBackup]);
    const [, count] = /unsent then: (\d+)\. They go out at the next start/.exec(stdout);
    await place.copyPackages();
    await place.start();

    await expect.poll(() => mailServer.received.length).toBe(Number(count));
    expect(mailServer.received.map(recipientOf)).toContain('maria@example.com');
  } finally {
    await mailServer.stop();
  }
});

test('100,000 orders and a file larger than the memory used go to PostgreSQL and back', async ({ newPlace }) => {
  const [first, second, third] = [await newPlace(), await newPlace('PostgreSQL'), await newPlace()];
  const [orders, fileBytes] = [100_000, 300e6];
  await first.withDatabase((database) => seedOrders(database, orders));
  await mkdir(join(first.dataDir, 'files/uploads'), { recursive: true });
  await writeFile(join(first.dataDir, 'files/uploads/large'), '');
  await truncate(join(first.dataDir, 'files/uploads/large'), fileBytes);

  const [file, gauge] = [join(first.folder, 'backup.tar.gz'), join(first.folder, 'gauge.cjs')];
  await writeFile(gauge, "process.on('exit', () => console.log('Peak KiB:', process.resourceUsage().maxRSS));");

  for (const [place, ...words] of [
    [first, 'backup', file],
    [second, 'restore', file],
    [second, 'backup', file, '--force'],
    [third, 'restore', file],
  ]) {
    const result = await place.run(words, { NODE_OPTIONS: `--require ${gauge}` });
    expect(result).toMatchObject(success);
    expect(Number(/Peak KiB: (\d+)/.exec(result.stdout)[1]) * 1024).toBeLessThan(fileBytes);
  }

  const countOrders = (database) =>
    database
      .selectFrom('orders')
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirst();
  expect(await third.withDatabase(countOrders)).toEqual({ count: orders });
  expect((await stat(join(third.dataDir, 'files/uploads/large'))).size).toBe(fileBytes);
});
