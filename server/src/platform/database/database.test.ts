import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTestFolder, createTestLocation, openTestDatabase } from '../../testing/test-database.ts';
import { migrate } from './migrate.ts';
import { migrations } from './migrations/index.ts';
import { openDatabase } from './open-database.ts';

const release = { id: 'first', packages: '{}', createdAt: '2027-03-15T13:00:00.000Z' };

describe('opening the database', () => {
  it('keeps its records when it is opened again', async () => {
    const location = await createTestLocation();
    const first = await openDatabase(location);
    await first.insertInto('releases').values(release).execute();
    await first.destroy();

    const second = await openTestDatabase(location);

    expect(await second.selectFrom('releases').selectAll().execute()).toEqual([release]);
  });

  it('refuses data from a newer release', async () => {
    const location = await createTestLocation();
    await migrate(await openTestDatabase(location), [...migrations, { name: '999-future', statements: [] }]);

    await expect(openDatabase(location)).rejects.toMatchObject({
      cause: { message: expect.stringContaining('newer release (999-future)') },
    });
  });

  it('applies none of its own migrations to data from a newer release', async () => {
    const database = await openTestDatabase();
    await migrate(database, [...migrations, { name: '999-future', statements: [] }]);
    const own = { name: '998-own', statements: ['delete from counters'] };

    await expect(migrate(database, [...migrations, own])).rejects.toThrow('newer release');

    expect(await database.selectFrom('counters').selectAll().execute()).not.toEqual([]);
  });

  it('takes back the earlier migrations of an upgrade whose last one fails', async () => {
    const database = await openTestDatabase();
    const first = { name: '998-first', statements: ['delete from counters'] };
    const last = { name: '999-last', statements: [], backfill: () => Promise.reject(new Error('no way')) };

    await expect(migrate(database, [...migrations, first, last])).rejects.toThrow('no way');

    expect(await database.selectFrom('counters').selectAll().execute()).not.toEqual([]);
    expect(await database.selectFrom('migrations').selectAll().execute()).toHaveLength(migrations.length);
  });

  // No test can cut the power, and a killed process leaves its writes with the system.
  it('has SQLite sync its log at every commit', async () => {
    const database = await openTestDatabase({ dataDir: await createTestFolder() });
    const full = 2;

    expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([{ journalMode: 'wal' }]);
    expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: full }]);
  });

  it('leaves nothing of a migration that fails', async () => {
    const database = await openTestDatabase();
    const createNotes = 'create table notes (id text)';

    const broken = { name: '999-notes', statements: [createNotes, 'not sql'] };
    await expect(migrate(database, [...migrations, broken])).rejects.toThrow();

    await migrate(database, [...migrations, { name: '999-notes', statements: [createNotes] }]);
    expect((await sql`select * from notes`.execute(database)).rows).toEqual([]);
  });

  it('migrates once when instances start together', async () => {
    const location = await createTestLocation();
    const instance = `
      import { once } from 'node:events';
      import { openDatabase } from '${new URL('./open-database.ts', import.meta.url)}';
      console.log('loaded');
      await once(process.stdin.resume(), 'end');
      await (await openDatabase(${JSON.stringify(location)})).destroy();`;
    const options = ['--import', 'tsx', '--input-type', 'module', '--eval', instance];
    const cwd = new URL('../../../node_modules/@brace/tooling', import.meta.url); // The package that has tsx.
    const instances = [1, 2].map(() => spawn(process.execPath, options, { cwd, stdio: ['pipe', 'pipe', 'inherit'] }));
    await Promise.all(instances.map(({ stdout }) => once(stdout, 'data')));

    for (const { stdin } of instances) stdin.end();

    const exits = await Promise.all(instances.map((child) => once(child, 'exit')));
    expect(exits.map(([code]) => code)).toEqual([0, 0]);
    const database = await openTestDatabase(location);
    expect(await database.selectFrom('migrations').selectAll().execute()).toHaveLength(migrations.length);
  });
});

describe('a query', () => {
  it('fails on a broken reference, and the database stays usable', async () => {
    const database = await openTestDatabase();
    const pointAtRelease = database.insertInto('liveRelease').values({ id: 1, releaseId: 'first' }).returningAll();

    await expect(pointAtRelease.execute()).rejects.toThrow(/foreign key/i);

    await database.transaction().execute((transaction) => transaction.insertInto('releases').values(release).execute());
    expect(await pointAtRelease.execute()).toEqual([{ id: 1, releaseId: 'first' }]);
  });

  it('lets other work run between the statements of a long transaction on SQLite', async () => {
    const database = await openTestDatabase({ dataDir: await createTestFolder() });
    let nowMs = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
    onTestFinished(() => clock.mockRestore());
    const events = [];

    await database.transaction().execute(async (transaction) => {
      setImmediate(() => events.push('other work'));
      nowMs += 50;
      await sql`select 1`.execute(transaction);
      events.push('next statement');
    });

    expect(events).toEqual(['other work', 'next statement']);
  });

  it.each([
    ['a boolean', true],
    ['a date', new Date(0)],
    ['text with NUL', 'a\0b'],
  ])('fails cleanly when SQLite is given %s', async (_kind, value) => {
    const database = await openTestDatabase({ dataDir: await createTestFolder() });

    await expect(sql`select ${value}`.execute(database)).rejects.toThrow('Cannot store');
  });
});
