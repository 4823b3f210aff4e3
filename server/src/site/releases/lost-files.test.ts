import { rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeRemote } from '../../testing/test-packages.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { rollBack } from './change-site.ts';
import { repairSite } from './repair-site.ts';

async function releasedSite({ byHand }) {
  const site = await createTestSite();
  const { release } = await site.publish();
  if (byHand) await site.database.updateTable('siteChanges').set({ action: 'release' }).execute();
  const pathOf = (key) => join(site.settings.dataDir, 'files', key);

  return {
    ...site,
    release,
    lose: (folder) => rm(pathOf(folder), { recursive: true }),
    repair: () => repairSite(site.storage, site.packagesDir, release.site.settings, 'max'),
    status: async (url, headers) => (await site.app.inject({ url, headers })).statusCode,

    async cutShort(folder) {
      for await (const { key } of site.files.list(folder)) await truncate(pathOf(key), 5);
    },
  };
}

describe('lost files of the site', () => {
  it.each([
    ['lose', 'assets/', false],
    ['lose', 'assets/', true],
    ['lose', '', true],
    ['cutShort', 'assets/', true],
    ['cutShort', 'artifacts/', true],
    ['cutShort', '', false],
  ])('come back from the build at the start: %s files/%s, released by hand: %s', async (harm, folder, byHand) => {
    const site = await releasedSite({ byHand });
    await site[harm](folder);

    const { release, warning } = await site.publish();

    expect([release.id, warning]).toEqual([site.release.id, undefined]);
    expect((await site.app.inject(site.home.entryUrl)).body).toBe(site.home.script);
    expect(await site.status(site.home.entryUrl, { 'accept-encoding': 'br' })).toBe(200);
    expect(await site.status('/healthz')).toBe(200);
  });

  it('make a running portal unhealthy until they are repaired', async () => {
    const site = await releasedSite({ byHand: false });
    expect(await site.status('/healthz')).toBe(200);

    await site.lose('assets/mf-home/gzip');
    const answer = await site.app.inject('/healthz');
    expect([answer.statusCode, answer.json().message]).toEqual([503, expect.stringContaining('portal repair')]);

    expect(await site.repair()).toBeUndefined();
    expect(await site.status('/healthz')).toBe(200);
  });

  it('are named when the build is another version, which only a repair puts live', async () => {
    const site = await releasedSite({ byHand: true });
    const newer = await writeRemote(site.packagesDir, { code: "module.exports = 'New home'" });
    await site.cutShort('assets/');

    expect((await site.publish()).warning).toMatch(/lost files of mf-home,.*portal repair/);
    expect([await site.status('/'), await site.status('/healthz')]).toEqual([200, 503]);

    expect(Object.keys((await site.repair()).changes)).toEqual(['mf-home']);
    expect([await site.status(newer.entryUrl), await site.status('/healthz')]).toEqual([200, 200]);
    await expect(rollBack(site.storage, 'mf-home', 'max', [])).rejects.toThrow('lost files');
  });

  it('stop the start with the command that helps, when not even the pages are left', async () => {
    const site = await releasedSite({ byHand: true });
    await writeRemote(site.packagesDir, { code: "module.exports = 'New home'" });
    await site.lose('');

    await expect(site.publish()).rejects.toHaveProperty('cause.message', expect.stringContaining('portal repair'));

    await site.repair();
    await site.publish();
    expect((await site.app.inject('/')).body).toContain('New home');
  });
});
