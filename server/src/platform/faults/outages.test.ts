import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestFolder, createTestLocation, openTestDatabase } from '../../testing/test-database.ts';
import { takeNumber } from '../records/counters.ts';

const outcome = (response) => [response.statusCode, response.json().code, response.headers['retry-after']];

async function clientOnSqlite() {
  const dataDir = await createTestFolder();
  const site = await createTestApp({ database: await openTestDatabase({ dataDir }) });
  const otherProcess = new Libsql(join(dataDir, 'portal.db'));
  onTestFinished(() => void otherProcess.close());
  return { ...site, otherProcess, client: await site.signedInClient() };
}

describe('SQLite', () => {
  it('gives 503 while it is full, keeps nothing of the call, and recovers', async () => {
    const { client, database, rows } = await clientOnSqlite();
    const largeOrder = { ...shopOrder, description: 'Дълго. '.repeat(280) };
    await sql`pragma max_page_count = 1`.execute(database);

    expect(outcome(await client.post('/orders', largeOrder))).toEqual([503, 'storageUnavailable', '5']);
    expect(await rows('orders')).toEqual([]);

    await sql`pragma max_page_count = 100000`.execute(database);
    expect((await client.post('/orders', largeOrder)).json().data.orderNumber).toBe('ORD-1001');
  });

  it('gives 503 while another process holds its lock, and commits again afterwards', async () => {
    const { client, otherProcess } = await clientOnSqlite();
    otherProcess.exec('begin immediate');

    expect(outcome(await client.post('/orders', shopOrder))).toEqual([503, 'databaseUnavailable', '5']);

    otherProcess.exec('rollback');
    await client.post('/auth/logout');
    expect(otherProcess.prepare('select * from sessions').all()).toEqual([]);
  });

  it('commits again after a transaction has waited for the lock in vain', async () => {
    const { client, database, otherProcess } = await clientOnSqlite();
    otherProcess.exec('begin immediate');

    await expect(database.transaction().execute(async () => {})).rejects.toMatchObject({ code: 'SQLITE_BUSY' });

    otherProcess.exec('rollback');
    await client.post('/auth/logout');
    expect(otherProcess.prepare('select * from sessions').all()).toEqual([]);
  });

  it('lets the process go on while it waits for a lock', async () => {
    const { database, otherProcess } = await clientOnSqlite();
    otherProcess.exec('begin immediate');

    const waiting = database.transaction().execute((transaction) => takeNumber(transaction, 'orders'));
    setImmediate(() => otherProcess.exec('rollback'));

    expect(await waiting).toBe(1001);
  });

  it('is unhealthy while it is read-only', async () => {
    const { client, database } = await clientOnSqlite();
    await sql`pragma query_only = on`.execute(database);

    expect(outcome(await client.get('/healthz'))).toEqual([503, 'databaseUnavailable', '5']);
  });
});

describe.runIf(process.env.TEST_DATABASE_URL)('PostgreSQL', () => {
  it('frees the locks of an instance that has gone silent in mid-transaction', async () => {
    const location = await createTestLocation();
    const silent = await openTestDatabase({ ...location, queryLimitMs: 2000 });
    const other = await openTestDatabase(location);

    const transaction = silent.transaction().execute(async (own) => {
      await takeNumber(own, 'orders');
      expect(await takeNumber(other, 'orders')).toBe(1001);
    });

    await expect(transaction).rejects.toMatchObject({ part: 'database' });
    expect(await takeNumber(silent, 'orders')).toBe(1002);
  });
});
