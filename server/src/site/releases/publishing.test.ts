import { appendFile } from 'node:fs/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { writeRemote } from '../../testing/test-packages.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { readLive, switchLive } from './live-pointer.ts';

const liveReleaseId = async (database) => (await readLive(database)).id;

describe('publishing at start', () => {
  it('renders nothing again when nothing has changed', async () => {
    const { publish, passTime } = await createTestSite();
    const first = await publish();
    passTime(60_000);

    expect(await publish()).toEqual(first);
  });

  it('renders the same packages again when a setting has changed', async () => {
    const { publish, app, database } = await createTestSite();
    const before = await publish();
    const after = await publish({ name: 'Renamed' });

    expect(after.release.packages).toEqual(before.release.packages);
    expect(await liveReleaseId(database)).toBe(after.release.id);
    expect((await app.inject('/')).body).toBe('Home en Renamed');
  });

  it("keeps the files of a package's earlier version, for tabs that are still open", async () => {
    const { publish, app, packagesDir, home } = await createTestSite();
    await publish();
    await writeRemote(packagesDir, { code: "module.exports = 'New home'" });
    await publish();

    expect((await app.inject('/')).body).toContain('New home');
    expect((await app.inject(home.entryUrl)).body).toBe(home.script);
  });

  it.each([
    ['a route of another remote', { paths: ['/about'] }, 'mf-new and mf-home both claim /about'],
    ['code that throws', { code: "throw new Error('broken page')" }, 'broken page'],
    ['code that reads a file', { code: 'require("fs").readFileSync(process.execPath)' }, 'ERR_ACCESS_DENIED'],
    ['code that writes a file', { code: 'require("fs").writeFileSync("left-behind", "")' }, 'ERR_ACCESS_DENIED'],
  ])('serves the last good release, and says why, when a remote comes with %s', async (_, changes, reason) => {
    const { publish, packagesDir, database } = await createTestSite();
    const good = await publish();
    await writeRemote(packagesDir, { name: 'mf-new', paths: ['/new'], ...changes });

    const { release, warning } = await publish();

    expect(warning).toContain(reason);
    expect([release.id, await liveReleaseId(database)]).toEqual([good.release.id, good.release.id]);
  });

  it('fails when a file does not match its hash and there is no earlier release', async () => {
    const { publish, home } = await createTestSite();
    await appendFile(home.entryFile, 'damage');

    await expect(publish()).rejects.toHaveProperty(
      'cause.message',
      expect.stringContaining('of mf-home does not match its hash'),
    );
  });

  it('gives the packages no secrets', async () => {
    const { publish, packagesDir, app } = await createTestSite();
    vi.stubEnv('APP_SECRET', 'a secret');
    onTestFinished(() => void vi.unstubAllEnvs());
    await writeRemote(packagesDir, { code: 'module.exports = process.env.APP_SECRET ?? "unknown"' });
    await publish();

    expect((await app.inject('/')).body).toMatch(/^unknown/);
  });
});

describe('the live pointer', () => {
  it('moves only from where the mover last saw it', async () => {
    const { publish, storage, database } = await createTestSite();
    const first = (await publish()).release;
    const second = (await publish({ name: 'Second' })).release;
    const moveBackFrom = (from) => switchLive(storage, from, first, { action: 'rollback', actor: '', commit: '' });

    expect(await moveBackFrom(undefined)).toBeUndefined();
    expect(await moveBackFrom(first)).toBeUndefined();
    expect(await moveBackFrom(second)).toMatchObject({ sequence: 3 });
    expect(await liveReleaseId(database)).toBe(first.id);
  });
});
