import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { reportStuckMail } from '../../overviews/stuck-mail/stuck-mail.ts';
import { migrate } from '../../platform/database/migrate.ts';
import { migrations } from '../../platform/database/migrations/index.ts';
import { claimMail, queueMail } from '../../platform/mail/outbox.ts';
import { takeNumber } from '../../platform/records/counters.ts';
import { matchesSearch } from '../../platform/search/search-text.ts';
import { backUp, contentOf, emptyPlace, filledPlace, restore } from '../../testing/test-place.ts';

const nextRelease = (...statements) => [...migrations, { name: '999-next', statements }];
const createNotes = `create table notes (
  id integer not null primary key, reply_to integer references notes (id), user_id text references users (id), line_1 text
)`;

describe('a restore', () => {
  it('brings back every record, file and the secret, and the counters carry on', async () => {
    const source = await filledPlace({ orders: 1001 });
    await source.database.updateTable('orders').set({ description: '\uFEFF"Ред"\r\n\u2028\\ 🙂' }).execute();
    await source.files.write(`assets/shell/${'long-'.repeat(30)}.js`, randomBytes(200_000));
    await source.files.write('uploads/empty', '');
    const target = await emptyPlace();

    const report = await restore(target, await backUp(source));

    expect(await contentOf(target)).toEqual(await contentOf(source));
    expect(report).toMatchObject({ files: 3, warnings: [] });
    expect(await takeNumber(target.database, 'orders')).toBe(2002);
  });

  it("carries a later migration's table, even one that refers to itself, and keeps its references", async () => {
    const source = await filledPlace({ migrations: nextRelease(createNotes) });
    await sql`insert into notes (id, line_1) select number, title from orders`.execute(source.database);
    await sql`with recursive ids (id) as (select 1 union all select id + 1 from ids where id < 600)
      insert into notes (id, reply_to) select id, 600 from ids`.execute(source.database);
    const target = await emptyPlace({ migrations: source.migrations });

    await restore(target, await backUp(source));

    expect(await contentOf(target)).toEqual(await contentOf(source));
    await expect(sql`update notes set user_id = 'nobody'`.execute(target.database)).rejects.toThrow(/foreign key/i);
  });

  it("migrates an older release's records after loading them", async () => {
    const target = await emptyPlace({ migrations: nextRelease('alter table orders rename column title to name') });

    await restore(target, await backUp(await filledPlace()));

    const { rows } = await sql`select name from orders where number = 1001`.execute(target.database);
    expect(rows).toEqual([{ name: 'Project 1001' }]);
  });

  it("refuses a newer release's backup", async () => {
    const file = await backUp(await filledPlace({ migrations: nextRelease(createNotes) }));

    await expect(restore(await emptyPlace(), file)).rejects.toThrow('newer release (999-next)');
  });
});

describe('a restore over other data', () => {
  it('needs force, and then leaves none of the old records', async () => {
    const [source, target] = [await filledPlace(), await filledPlace({ orders: 20 })];
    const [file, before] = [await backUp(source), await contentOf(target)];

    await expect(restore(target, file)).rejects.toThrow('--force');
    expect(await contentOf(target)).toEqual(before);

    await restore(target, file, { force: true });
    expect(await contentOf(target)).toMatchObject(await contentOf(source));
  });

  it('builds the search index anew, from the restored records alone', async () => {
    const [source, target] = [await filledPlace({ orders: 1 }), await filledPlace({ orders: 1 })];
    await source.database.updateTable('orders').set({ searchText: 'bakery' }).execute();
    const orders = target.database.selectFrom('orders').select('number');
    const find = async (word) => orders.where(await matchesSearch(target.database, word, ['orders'])).execute();

    await restore(target, await backUp(source), { force: true });

    expect([await find('bakery'), await find('project')]).toEqual([[{ number: 1001 }], []]);
  });

  it('takes an upgrade back, so that it can be tried again', async () => {
    const upgraded = await filledPlace({ migrations: nextRelease(createNotes) });
    const source = await filledPlace();

    await restore({ ...upgraded, migrations }, await backUp(source), { force: true });

    expect((await contentOf(upgraded)).records).toEqual((await contentOf(source)).records);
    await migrate(upgraded.database, upgraded.migrations);
  });

  it("neither copies nor drops a stranger's table", async () => {
    const place = await filledPlace();
    await sql`create table strangers as select 1 as id`.execute(place.database);
    const [file, other] = [await backUp(place), await emptyPlace()];

    await restore(place, file, { force: true });
    await restore(other, file);

    expect((await contentOf(place)).records.strangers).toEqual(['{"id":1}']);
    expect((await contentOf(other)).records).not.toHaveProperty('strangers');
  });

  it('leaves the old data whole when its last step fails', async () => {
    const target = await filledPlace({ orders: 20 });
    const before = await contentOf(target);
    const failing = { ...target, migrations: nextRelease('not sql') };

    await expect(restore(failing, await backUp(await filledPlace()), { force: true })).rejects.toThrow('syntax');

    expect(await contentOf(target)).toMatchObject(before);
  });

  it('takes its files back when the store is full', async () => {
    const [source, target] = [await filledPlace(), await filledPlace()];
    await source.files.write('uploads/second', 'More');
    const before = await contentOf(target);
    let room = 1;
    const write = (key, content) => (room-- > 0 ? target.files.write(key, content) : Promise.reject(new Error('full')));

    const restoring = restore({ ...target, files: { ...target.files, write } }, await backUp(source), { force: true });

    await expect(restoring).rejects.toThrow('full');
    expect(await contentOf(target)).toEqual(before);
  });
});

describe('the secret after a restore', () => {
  const [first, second] = ['a'.repeat(32), 'b'.repeat(32)];

  it.each([
    ['was generated, and APP_SECRET is set', undefined, second, [expect.stringMatching(/APP_SECRET is not.*tar -x/)]],
    ['was another APP_SECRET', first, second, [expect.stringMatching(/APP_SECRET is not.*the value that it had/)]],
    ['was an APP_SECRET, and none is set', first, undefined, [expect.stringContaining('not set here')]],
    ['was the same APP_SECRET', first, first, []],
  ])('%s', async (_case, old, appSecret, warnings) => {
    const target = await emptyPlace({ appSecret });

    const report = await restore(target, await backUp(await filledPlace({ appSecret: old })));

    expect(report.warnings).toEqual(warnings);
    expect((await contentOf(target)).secret).toBeUndefined();
  });
});

describe('mail that was on its way', () => {
  const [now, muchLater] = [new Date(), new Date('2999-01-01')];

  async function restoreWithMail(options) {
    const [source, target] = [await filledPlace(), await emptyPlace()];
    await queueMail(source.database, { to: 'ana@example.com', subject: 'Hello', body: {} }, now);
    const { id } = await claimMail(source.database, now, muchLater);
    expect(await restore(target, await backUp(source), options)).toMatchObject({ unsentMails: 1 });
    return { id, database: target.database };
  }

  it('is due at once, under the same id', async () => {
    const { id, database } = await restoreWithMail({});

    expect(await claimMail(database, now, muchLater)).toMatchObject({ id, subject: 'Hello' });
  });

  it('waits for a founder when it is held', async () => {
    const { id, database } = await restoreWithMail({ holdMail: true });

    expect(await claimMail(database, muchLater, muchLater)).toBeUndefined();
    expect((await reportStuckMail(database)).stuck).toMatchObject([{ id, lastError: expect.stringMatching(/^Held/) }]);
  });
});
