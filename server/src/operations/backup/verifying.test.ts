import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { describe, expect, it } from 'vitest';
import { migrations } from '../../platform/database/migrations/index.ts';
import { describeError } from '../../platform/faults/describe-error.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { backUp, contentOf, emptyPlace, filledPlace } from '../../testing/test-place.ts';
import { formatName } from './format.ts';
import { restoreBackup } from './restore-backup.ts';
import { verifyBackup } from './verify-backup.ts';

const manifest = { format: formatName, version: 1, createdAt: '2027-03-15T13:00:00Z', migrations: ['001-accounts'] };
const manifestEntry = (changes = {}) => [{ name: 'backup.json' }, JSON.stringify({ ...manifest, ...changes })];

async function verdictOn(bytes) {
  const file = join(await createTestFolder(), 'backup.tar.gz');
  await writeFile(file, bytes);
  return verifyBackup(file, migrations).then(() => 'accepted', describeError);
}

async function archiveOf(entries) {
  const pack = tar.pack();
  for (const [header, content] of entries) pack.entry(header, content);
  pack.finalize();
  return gzipSync(await buffer(pack));
}

async function entriesOf(file) {
  const extract = tar.extract();
  extract.end(gunzipSync(await readFile(file)));
  const entries = [];
  for await (const entry of extract) entries.push([{ name: entry.header.name }, await buffer(entry)]);
  return entries;
}

describe('checking a backup', () => {
  it('notices a cut or a changed byte anywhere', async () => {
    const place = await filledPlace();
    await place.files.write('uploads/large', randomBytes(150_000));
    const whole = await readFile(await backUp(place));
    const spread = Array.from({ length: 20 }, (_, index) => Math.floor((index * whole.length) / 20));

    for (const offset of [...spread, 200, whole.length - 300, whole.length - 8, whole.length - 1]) {
      expect(await verdictOn(whole.subarray(0, offset))).toContain('damaged');
      expect(await verdictOn(whole.with(offset, whole[offset] ^ 0xff))).toContain('damaged');
    }
    expect(await verdictOn(whole)).toBe('accepted');
  });

  it('notices an entry that was edited, dropped or added, though the archive is sound', async () => {
    const entries = await entriesOf(await backUp(await filledPlace()));
    const orders = entries.findIndex(([{ name }]) => name === 'records/orders/000001.jsonl');
    const verdict = async (changed) => verdictOn(await archiveOf(changed));

    expect(await verdict(entries)).toBe('accepted');
    expect(await verdict(entries.with(orders, [entries[orders][0], '{}\n']))).toContain('does not match its checksum');
    expect(await verdict(entries.toSpliced(orders, 1))).toContain('records/orders/000001.jsonl is missing');
    expect(await verdict(entries.toSpliced(orders, 0, entries[orders]))).toContain('one entry too many');
    expect(await verdict(entries.toSpliced(orders, 0, [{ name: 'files/new' }, '']))).toContain('files/new does not');
    expect(await verdict(entries.slice(0, -1))).toContain('ends before its checksums');
  });

  it.each([
    ['text', async () => 'Hello'],
    ['other gzipped data', async () => gzipSync('x'.repeat(2000))],
    ['another archive', () => archiveOf([[{ name: 'package/package.json' }, '{}']])],
    ["another program's backup", () => archiveOf([manifestEntry({ format: 'other' })])],
  ])('refuses %s', async (_kind, bytes) => {
    expect(await verdictOn(await bytes())).toContain('not a portal backup');
  });

  it('refuses a later format by name', async () => {
    expect(await verdictOn(await archiveOf([manifestEntry({ version: 2 })]))).toMatch(
      /^it was made by a newer release/,
    );
  });

  it.each(['files/../app-secret', '/files/a', 'files//a', 'files/..\\a', 'files/C:a', 'files/a\nb'])(
    'refuses the entry name %j',
    async (name) => {
      expect(await verdictOn(await archiveOf([manifestEntry(), [{ name }, 'x']]))).toContain('is unsafe');
    },
  );

  it('refuses a link', async () => {
    const link = [{ name: 'files/a', type: 'symlink', linkname: 'b' }, ''];

    expect(await verdictOn(await archiveOf([manifestEntry(), link]))).toContain('not a plain file');
  });

  it('restores nothing from a file that was replaced after the check', async () => {
    const [file, target] = [await backUp(await filledPlace()), await emptyPlace()];
    const checked = await verifyBackup(file, migrations);
    await writeFile(file, await readFile(await backUp(await filledPlace())));

    await expect(restoreBackup(target, checked)).rejects.toThrow('has changed');

    expect(await contentOf(target)).toEqual({ records: {}, files: {} });
  });
});
