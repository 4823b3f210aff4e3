import { cp, readdir, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connectDatabase } from '../../server/src/platform/database/open-database.ts';
import { orderByApi } from '../support/accounts.ts';
import { askForSupport, basicOrder, signedInApi, upload } from '../support/api-client.ts';
import { expectPublicSite, expectUnavailable, waitUntilHealthy } from '../support/availability.ts';
import { waitForMail } from '../support/mail.ts';
import { startPortal } from '../support/portal.ts';
import { expect, test } from '../support/worker-fixtures.ts';

// The data and the log lie on a small disk, which only the portal sees and which ends with it.
const script = `mv data prepared && mkdir data && mount -t tmpfs -o size=48m tmpfs data || exit
  cp -R prepared/. data && touch data/log || exit
  tail -n +1 -f data/log &
  exec "$@" >>data/log 2>&1`;
const launcher = ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh'];

async function copyDatabase(dataDir) {
  const folder = test.info().outputPath();
  // The log first, since a checkpoint may empty it into the database at any moment.
  for (const file of ['portal.db-wal', 'portal.db']) await cp(join(dataDir, file), join(folder, file));
  return folder;
}

let portal;
test.afterEach(() => portal?.stop());

test('uploads stop short of a full disk, also many at once, and the database goes on', async () => {
  portal = await startPortal({ launcher });
  const dataDir = `/proc/${portal.pid()}/cwd/data`;
  const { api } = await signedInApi(portal);
  const send = (size) => askForSupport(api, 'x'.repeat(size));

  const together = await Promise.all(Array.from({ length: 10 }, () => send(3_000_000)));
  expect(together.map((answer) => answer.status()).filter((status) => status !== 200)).toContain(503);
  for (const size of [2_000_000, 200_000]) {
    let answer = await send(size);
    while (answer.ok()) answer = await send(size);
    await expectUnavailable(answer, 'storageUnavailable');
  }

  // Of the reserve of 9.6 MB, the database's log may have taken some.
  const { bavail, bsize } = await statfs(dataDir);
  expect(bavail * bsize).toBeGreaterThan(7_800_000);
  expect(portal.output()).not.toContain('ENOSPC');
  expect(await readdir(join(dataDir, 'incoming'))).toEqual([]);
  await orderByApi({ request: api });
  await expect(await api.get('/healthz')).toBeOK();
});

test('with the disk full, writes get 503, the rest stays up, and it recovers and has lost nothing', async () => {
  portal = await startPortal({ launcher, env: { LOG_LEVEL: 'info' } });
  const dataDir = `/proc/${portal.pid()}/cwd/data`;
  const { api } = await signedInApi(portal);
  const file = await upload(api, 'Before');
  const placed = [await orderByApi({ request: api })];
  const listedOrders = async () => (await (await api.get('/orders')).json()).map((order) => order.orderNumber).sort();

  const filler = join(dataDir, 'filler');
  const fill = (bytes) => writeFile(filler, Buffer.alloc(bytes), { flag: 'a' });

  await test.step('an upload that does not fit is refused, and leaves nothing', async () => {
    const { bavail, bsize } = await statfs(dataDir);
    await fill(bavail * bsize - 3_000_000);
    await expectUnavailable(askForSupport(api, 'x'.repeat(9_000_000)), 'storageUnavailable');
    expect(await readdir(join(dataDir, 'incoming'))).toEqual([]);
    expect(await readdir(join(dataDir, 'files/uploads'))).toHaveLength(1);
  });

  await test.step('with no byte left, only writing fails', async () => {
    // The portal empties SQLite's journal every 15 s. Were anything in it, that would make room during this step.
    const journalSize = async () => (await stat(join(dataDir, 'portal.db-wal'))).size;
    await expect.poll(journalSize, { timeout: 90_000 }).toBe(0);
    await expect(fill(24 * 1024 * 1024)).rejects.toThrow('ENOSPC');
    await expectUnavailable(api.get('/healthz'), 'storageUnavailable');

    // SQLite goes on for as long as its journal has room in it.
    let order = await api.post('/orders', { data: basicOrder });
    while (order.ok()) {
      placed.push((await order.json()).data.orderNumber);
      order = await api.post('/orders', { data: basicOrder });
    }
    await expectUnavailable(order, 'storageUnavailable');
    await expectUnavailable(askForSupport(api, 'During'), 'storageUnavailable');

    // These requests also make more log lines than the log's last block holds.
    await expectPublicSite(api);
    await expect(await api.get('/auth/me')).toBeOK();
    expect(await listedOrders()).toEqual(placed);
    expect(await (await api.get(file)).text()).toBe('Before');
  });

  await test.step('with room again, calls, mail and the log go on', async () => {
    await rm(filler);
    await waitUntilHealthy(api);
    placed.push(await orderByApi({ request: api }));
    expect(await (await api.get(await upload(api, 'After'))).text()).toBe('After');
    expect(await listedOrders()).toEqual(placed);
    // As another process sees it, in case a write was reported but never committed.
    const copy = await connectDatabase({ dataDir: await copyDatabase(dataDir) });
    expect(
      await copy
        .selectFrom('orders')
        .select('id')
        .execute()
        .finally(() => copy.destroy()),
    ).toHaveLength(placed.length);
    for (const number of placed) await waitForMail({ dataDir }, ({ subject }) => subject.includes(number));

    await api.get('/robots.txt');
    await expect.poll(() => portal.output()).toContain('"path":"/robots.txt"');
    expect(portal.output()).not.toContain('"path":"/auth/me"');
  });
});
