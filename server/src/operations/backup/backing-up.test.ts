import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { migrate } from '../../platform/database/migrate.ts';
import { migrations } from '../../platform/database/migrations/index.ts';
import { seedOrders } from '../../testing/seed-orders.ts';
import { createTestFolder, openTestDatabase } from '../../testing/test-database.ts';
import { backUp, contentOf, emptyPlace, filledPlace, restore } from '../../testing/test-place.ts';
import { createBackup } from './create-backup.ts';

const newFile = async () => join(await createTestFolder(), 'backup.tar.gz');

/** Runs `act` at the second listing of the uploads, which is just after the snapshot has begun. */
function duringSnapshot(place, act) {
  let listings = 0;
  async function* list(prefix) {
    if (prefix === 'uploads/' && ++listings === 2) await act();
    yield* place.files.list(prefix);
  }
  return { ...place, files: { ...place.files, list } };
}

describe('a backup', () => {
  it('is one file, for its owner alone', async () => {
    const file = await backUp(await filledPlace());

    expect((await stat(file)).mode & 0o777).toBe(0o600);
    expect(await readdir(dirname(file))).toEqual(['backup.tar.gz']);
  });

  it('shows one moment, with its files, while others write and remove', async () => {
    const source = await filledPlace();
    const writer = await openTestDatabase(source.settings);
    const before = await contentOf(source);

    const file = await backUp(
      duringSnapshot(source, async () => {
        await seedOrders(writer, 5);
        await source.files.remove(Object.keys(before.files)[0]);
      }),
    );

    const target = await emptyPlace();
    await restore(target, file);
    expect(await contentOf(target)).toEqual(before);
    expect((await contentOf(source)).records.orders).toHaveLength(8);
  });

  it('leaves out what else is in the store, such as an earlier backup', async () => {
    const [source, target] = [await filledPlace(), await emptyPlace()];
    await source.files.write('backups/monday.tar.gz', 'Earlier');

    await restore(target, await backUp(source));

    expect(await target.files.read('backups/monday.tar.gz')).toBeUndefined();
  });

  it('holds a file that arrived while the others were being copied', async () => {
    const source = await filledPlace();

    const file = await backUp(duringSnapshot(source, () => source.files.write('uploads/late', 'Late')));

    const target = await emptyPlace();
    await restore(target, file);
    expect(String(await target.files.read('uploads/late'))).toBe('Late');
  });

  it('replaces a file only when asked', async () => {
    const [place, file] = [await filledPlace(), await newFile()];
    await writeFile(file, 'Precious');

    await expect(createBackup(place, file)).rejects.toThrow('--force');
    expect(await readFile(file, 'utf8')).toBe('Precious');

    await createBackup(place, file, { force: true });
    expect(await restore(await emptyPlace(), file)).toMatchObject({ files: 1 });
  });

  it('leaves the earlier file, and nothing else, when it fails midway', async () => {
    const [place, file] = [await filledPlace(), await newFile()];
    await writeFile(file, 'Precious');
    const failing = duringSnapshot(place, () => Promise.reject(new Error('the store is away')));

    await expect(createBackup(failing, file, { force: true })).rejects.toThrow('the store is away');

    expect(await readFile(file, 'utf8')).toBe('Precious');
    expect(await readdir(dirname(file))).toEqual(['backup.tar.gz']);
  });

  it('is refused where there is no data, also after a command has made the tables', async () => {
    const place = await emptyPlace();
    await expect(backUp(place)).rejects.toThrow('no portal data');
    expect((await contentOf(place)).records).toEqual({});

    await migrate(place.database, migrations);
    await expect(backUp(place)).rejects.toThrow('no portal data');
  });

  it('does not migrate what it reads', async () => {
    const place = await filledPlace();
    const before = await contentOf(place);

    await backUp({ ...place, migrations: [...migrations, { name: '999-next', statements: ['drop table previews'] }] });

    expect(await contentOf(place)).toEqual(before);
  });

  it("is refused for a newer release's data, whose tables it could miss", async () => {
    const place = await filledPlace({ migrations: [...migrations, { name: '999-next', statements: [] }] });

    await expect(backUp({ ...place, migrations })).rejects.toThrow('newer release (999-next)');
  });

  it('warns when the records name a file that the store lacks', async () => {
    const place = await filledPlace();
    await place.database.insertInto('releases').values({ id: 'abc', packages: '{}', createdAt: '' }).execute();
    await place.database.insertInto('liveRelease').values({ id: 1, releaseId: 'abc' }).execute();

    const { warnings } = await createBackup(place, await newFile());

    expect(warnings).toEqual([expect.stringContaining('releases/abc.json')]);
  });
});
