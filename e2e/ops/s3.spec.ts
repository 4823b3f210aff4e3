import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { request } from '@playwright/test';
import { s3FileStore } from '../../server/src/platform/files/s3-file-store.ts';
import { orderByApi } from '../support/accounts.ts';
import { signedInApi, upload } from '../support/api-client.ts';
import { expectPublicSite } from '../support/availability.ts';
import { expectLargestFileToStream } from '../support/large-files.ts';
import { startPortal } from '../support/portal.ts';
import { expect, test } from '../support/worker-fixtures.ts';

const portals = [];

test.afterEach(() => Promise.all(portals.splice(0).map((portal) => portal.stop())));

async function start(options) {
  portals.push(await startPortal(options));
  return portals.at(-1);
}

const storeOf = (bucket, path = '') =>
  s3FileStore({ url: bucket.S3_URL + path, accessKey: bucket.S3_ACCESS_KEY, secretKey: bucket.S3_SECRET_KEY });
const listed = (store, prefix) => Readable.from(store.list(prefix)).toArray();

test('the store keeps any key and any bytes, under its prefix', async ({ seaweed }) => {
  const bucket = await seaweed.createBucket();
  const store = storeOf(bucket, '/our site');
  const key = "uploads/Оферта für <you> & 'me' +100%?#.pdf";
  const content = randomBytes(9_000_000);

  await store.write(key, Readable.from([content.subarray(0, 1000), content.subarray(1000)]));
  await store.write('empty', '');

  expect((await buffer(await store.stream(key))).equals(content)).toBe(true);
  expect(await store.read('empty')).toEqual(Buffer.alloc(0));
  expect(await listed(store, 'uploads/Оферта f')).toEqual([{ key, size: content.length }]);
  expect(await listed(storeOf(bucket), 'our site/e')).toMatchObject([{ key: 'our site/empty' }]);

  await store.remove(key);
  await store.remove(key);
  expect([await store.read(key), await store.stream(key)]).toEqual([undefined, undefined]);
});

test('the store lists more files than one page holds', async ({ seaweed }) => {
  const store = storeOf(await seaweed.createBucket());
  const keys = Array.from({ length: 1010 }, (_, index) => `uploads/${index}`);
  await Readable.from(keys)
    .map((key) => store.write(key, ''), { concurrency: 8 })
    .toArray();

  expect((await listed(store, '')).map(({ key }) => key).sort()).toEqual(keys.sort());
});

test('a wrong key or a missing bucket stops the start and is named', async ({ seaweed }) => {
  const bucket = await seaweed.createBucket();

  for (const [mistake, cause] of [
    [{ S3_ACCESS_KEY: 'wrong' }, /Cannot use the bucket at S3_URL: .*check S3_ACCESS_KEY/],
    [{ S3_SECRET_KEY: 'wrong' }, /Cannot use the bucket at S3_URL: .*check S3_SECRET_KEY/],
    [{ S3_URL: `${seaweed.origin}/missing` }, /NoSuchBucket; create the bucket/],
    [{ S3_URL: seaweed.origin }, /not the address of a bucket/],
  ]) {
    await expect(start({ env: { ...bucket, ...mistake } })).rejects.toThrow(cause);
  }
});

test('with PostgreSQL and S3, a portal that loses its disk loses nothing', async ({ postgres, seaweed }) => {
  const portal = await start({
    env: { DATABASE_URL: await postgres.createDatabase(), ...(await seaweed.createBucket()) },
  });
  const { api } = await signedInApi(portal);
  const file = await upload(api, 'Kept in the bucket');
  const orderNumber = await orderByApi({ request: api });

  await portal.kill();
  expect((await readdir(portal.dataDir)).filter((name) => name !== 'mail')).toEqual(['incoming']);
  await rm(portal.dataDir, { recursive: true });
  await portal.start();

  expect(await (await api.get(file)).text()).toBe('Kept in the bucket');
  await expect(await api.get(`/orders/${orderNumber}`)).toBeOK();
  await expectPublicSite(api);
});

test('the largest project file streams into the bucket and out again', async ({ seaweed }) => {
  const portal = await start({ env: await seaweed.createBucket() });
  const { api } = await signedInApi(portal);

  await expectLargestFileToStream(api, portal.pid());
});

test('a backup of a portal on SQLite and a disk is restored into PostgreSQL and S3', async ({ postgres, seaweed }) => {
  const source = await start();
  const { api } = await signedInApi(source);
  // More than one part of an upload to the bucket.
  const notes = Buffer.from('Moved to the bucket\n'.repeat(450_000));
  const file = await upload(api, notes);
  const orderNumber = await orderByApi({ request: api });
  const backup = join(source.dataDir, 'backup.tar.gz');
  await source.command('backup', backup);
  await source.kill();

  const env = { DATABASE_URL: await postgres.createDatabase(), ...(await seaweed.createBucket()) };
  await source.commandWith(env, 'restore', backup);
  const { url, dataDir } = await start({ env });

  expect(notes.equals(await (await api.get(url + file)).body())).toBe(true);
  await expect(await api.get(`${url}/orders/${orderNumber}`)).toBeOK();
  await expectPublicSite(await request.newContext({ baseURL: url }));
  expect(existsSync(join(dataDir, 'files'))).toBe(false);
});

test('the demo touches neither the bucket nor the database', async ({ postgres, seaweed }) => {
  const bucket = await seaweed.createBucket();
  const database = await postgres.createDatabase();

  const portal = await start({ args: ['--demo'], env: { DATABASE_URL: database, ...bucket } });
  await upload((await signedInApi(portal)).api, 'Only a demo');

  expect(await listed(storeOf(bucket), '')).toEqual([]);
  expect(await postgres.query(database, "select count(*) from pg_tables where schemaname = 'public'")).toBe('0');
});
