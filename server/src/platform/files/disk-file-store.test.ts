import { PassThrough, Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { filesOnDisk } from '../../testing/support-forms.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { diskFileStore } from './disk-file-store.ts';

const keysOf = async (files) => (await Readable.from(files).toArray()).map(({ key }) => key).sort();

describe('the disk store', () => {
  it('lists the keys that start with a prefix', async () => {
    const store = diskFileStore(await createTestFolder());
    for (const key of ['assets/shell/br/a.js', 'artifacts/a', 'uploads/ab', 'uploads/b']) await store.write(key, key);

    expect(await keysOf(store.list(''))).toHaveLength(4);
    expect(await keysOf(store.list('a'))).toEqual(['artifacts/a', 'assets/shell/br/a.js']);
    expect(await keysOf(store.list('uploads/a'))).toEqual(['uploads/ab']);
    expect(await keysOf(store.list('releases/'))).toEqual([]);
  });

  it('lists a file only once it is whole', async () => {
    const settings = { dataDir: await createTestFolder() };
    const store = diskFileStore(settings.dataDir);
    const content = new PassThrough();
    const writing = store.write('uploads/a', content);

    await expect.poll(() => filesOnDisk({ settings })).toHaveLength(1);
    expect(await keysOf(store.list(''))).toEqual([]);

    content.end('Whole');
    await writing;
    expect(await keysOf(store.list(''))).toEqual(['uploads/a']);
  });
});
