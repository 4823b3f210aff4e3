import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { seedOrders } from '../../testing/seed-orders.ts';
import { plansOf, statementsOf } from '../../testing/statements.ts';
import { createTestFolder, createTestLocation, openTestDatabase } from '../../testing/test-database.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { isPostgres, migrate } from '../database/migrate.ts';
import { migrations } from '../database/migrations/index.ts';
import { connectDatabase, openDatabase, sqliteFile } from '../database/open-database.ts';
import { searchLeftoversJob } from './search-leftovers.ts';
import { matchesSearch } from './search-text.ts';

async function numbersFound(database, search) {
  const orders = database.selectFrom('orders').select('number').orderBy('number');
  const rows = await orders.where(await matchesSearch(database, search, ['orders'])).execute();
  return rows.map(({ number }) => number);
}

describe('the search index', () => {
  it.each(['orders', 'clients', 'support-requests', 'enquiries', 'invoices', 'offers', 'findings'])(
    'tells by itself that none of the %s has a word',
    async (list) => {
      const { site, office } = await createTestOffice();

      const statements = await statementsOf(site.database, () => office.read(`${list}?search=a nobody`));

      const lookUps = statements.filter(({ query }) => /search_(index|trigrams)/.test(query.sql));
      const fromIndex = isPostgres(site.database) ? /Index Scan on search_index_/ : /search_index_\w+ VIRTUAL TABLE/;
      expect(await plansOf(site.database, lookUps)).toMatch(fromIndex);
      expect(statements.find(({ query }) => query.sql.includes(' like ')).query.sql).toContain('(false and');
    },
  );

  it('finds the same, whether a word is rare, common or too short for it', async () => {
    const { site, office, client } = await createTestOffice();
    await client.post('/orders', { ...shopOrder, title: `The "Q" (50%) AND o'clock* abcab` });
    await seedOrders(site.database, 520, site.clock());
    const count = async (search) => (await office.read(`orders?limit=100&search=${encodeURIComponent(search)}`)).length;

    const expected = {
      project: 100,
      иван: 100,
      sample1012: 10,
      'иван ord-1013': 1,
      'ord-1013 sample1022': 0,
      q: 1,
      '"q" (50%) AND': 1,
      "o'clock*": 1,
      // It has all the runs of three that this word has.
      abcabc: 0,
    };
    for (const [search, found] of Object.entries(expected)) expect(await count(search), search).toBe(found);
  });

  it('is preferred to working through a few long texts', async () => {
    const { site, office } = await createTestOffice();
    await seedOrders(site.database, 30, site.clock());
    await site.database
      .updateTable('orders')
      .set({ searchText: 'дълъг текст '.repeat(800) })
      .execute();
    if (isPostgres(site.database)) await sql`analyze orders`.execute(site.database);

    const statements = await statementsOf(site.database, () => office.read('orders?search=nobody'));

    const lookUps = statements.filter(({ query }) => /search_(index|trigrams)/.test(query.sql));
    expect(await plansOf(site.database, lookUps, { mayScan: true })).toContain('search_index_orders');
  });

  it('starts with the records of an earlier release, and follows each change that is committed', async () => {
    const location = await createTestLocation();
    const earlier = await connectDatabase(location);
    await migrate(earlier, migrations.slice(0, 30));
    await seedOrders(earlier, 3).finally(() => earlier.destroy());
    const database = await openTestDatabase(location);
    const rename = (within, number) =>
      within.updateTable('orders').set({ searchText: 'bakery' }).where('number', '=', number).execute();
    expect(await numbersFound(database, 'project')).toEqual([1001, 1002, 1003]);

    await rename(database, 1001);
    await database.deleteFrom('orders').where('number', '=', 1003).execute();
    const undone = await database.startTransaction().execute();
    await rename(undone, 1002);
    await undone.rollback().execute();
    await seedOrders(database, 1);

    expect(await numbersFound(database, 'bakery')).toEqual([1001]);
    expect(await numbersFound(database, 'project')).toEqual([1002, 1004]);
  });

  it("leaves no piece of a replaced or deleted text in SQLite's file", async () => {
    const dataDir = await createTestFolder();
    const database = await openDatabase({ dataDir });
    // Enough for the index to be rewritten in several steps.
    await seedOrders(database, 8000);
    await database.updateTable('orders').set({ searchText: 'ѫѫѫѫ' }).where('number', '<', 1003).execute();
    await database.updateTable('users').set({ searchText: 'ѭѭѭѭ' }).execute();

    await database.deleteFrom('orders').where('number', '<', 1003).execute();
    await database.updateTable('users').set({ searchText: 'ѯѯѯѯ' }).execute();
    await searchLeftoversJob.run({ database });
    const { rows } = await sql`pragma integrity_check`.execute(database);
    await database.destroy();

    // The index leaves out the bytes that a piece shares with the one before it.
    const file = await readFile(sqliteFile(dataDir));
    expect(['ѫѫ', 'ѭѭ', 'ѯѯ'].filter((piece) => file.includes(piece))).toEqual(['ѯѯ']);
    expect(rows).toEqual([{ integrityCheck: 'ok' }]);
  });
});
