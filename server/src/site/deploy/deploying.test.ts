import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { deployableSite, saying, shop } from '../../testing/deployable-site.ts';
import { writeRemote } from '../../testing/test-packages.ts';
import { prune } from '../releases/prune.ts';

describe('a release', () => {
  it('goes live, and the history says what, when, who and which commit', async () => {
    const site = await deployableSite(['mf-home']);
    const before = (await site.client.overview()).live.packages;

    await site.release(saying('Monday'));

    const { live, history } = await site.client.overview();
    expect(history[0]).toMatchObject({
      action: 'release',
      changes: { 'mf-home': { from: before['mf-home'], to: live.packages['mf-home'] } },
      createdAt: site.clock().toISOString(),
      actor: expect.stringContaining('(token mf-home)'),
      commit: 'abc123',
    });
    expect(live.packages.shell).toBe(before.shell);
    expect(await site.textOf('/')).toBe('Monday');
  });

  it('is not undone by a start, which names the builds that differ and still applies the settings', async () => {
    const site = await deployableSite();
    await site.release(saying('Released'));
    await writeRemote(site.packagesDir, saying('Only built'));

    const { unreleased } = await site.publish({ name: 'Renamed' });

    expect(unreleased).toEqual(['mf-home']);
    expect(await site.textOf('/')).toBe('Released en Renamed');
  });

  it("lands together with another founder's", async () => {
    const site = await deployableSite();
    const candidates = [await site.stage(saying('New home')), await site.stage(saying('New shop', shop))];

    await Promise.all(candidates.map((candidate) => site.switchTo(candidate)));

    expect([await site.textOf('/'), await site.textOf('/shop')]).toEqual(['New home', 'New shop']);
  });
});

describe('a rollback', () => {
  it('goes one version further back each time, and leaves the other packages as they are now', async () => {
    const site = await deployableSite();
    await site.release(saying('Second'));
    await site.release(saying('Third'));
    await site.release(saying('Shop', shop));

    await site.client.rollBack('mf-home', 'A founder');
    expect([await site.textOf('/'), await site.textOf('/shop')]).toEqual(['Second', 'Shop']);
    await site.client.rollBack('mf-home', 'A founder');
    expect(await site.textOf('/')).toBe('Home');
    await expect(site.client.rollBack('mf-home', 'A founder')).rejects.toThrow('mf-home has no earlier version');

    await site.client.rollBack('mf-shop', 'A founder');
    expect(await site.textOf('/shop')).toBe(404);
  });
});

describe('a preview', () => {
  it('shows only behind its link, until it expires', async () => {
    const site = await deployableSite();
    const { path } = await site.client.preview({ ...(await site.stage(saying('Draft'))), actor: '', isListed: true });
    const viewer = site.visitor();
    await viewer.get(path);

    expect([await site.textOf('/', viewer), await site.textOf('/')]).toEqual(['Draft', 'Home']);
    expect((await viewer.get('/')).headers['x-robots-tag']).toBe('noindex');
    expect(JSON.stringify(await site.rows('previews'))).not.toContain(path.split('/').at(-1));

    site.passTime(7 * dayMs);
    expect([await site.textOf('/', viewer), await site.textOf(path)]).toEqual(['Home', 404]);
  });

  it('is promoted on top of what was released since, and never switched to as it was', async () => {
    const site = await deployableSite();
    const monday = await site.client.preview({ ...(await site.stage(saying('Monday'))), actor: '', isListed: true });
    await site.release(saying('Tuesday', shop));

    await expect(site.client.switchTo(monday.id, 'promote', '')).rejects.toMatchObject({ code: 'liveChanged' });
    await site.switchTo(monday, 'promote');

    expect([await site.textOf('/'), await site.textOf('/shop')]).toEqual(['Monday', 'Tuesday']);
  });
});

describe('pruning', () => {
  it('keeps a version for 30 days after it was last live, and always the one that a rollback needs', async () => {
    const site = await deployableSite();
    site.passTime(100 * dayMs);
    const second = await site.stage(saying('Second'));
    await site.switchTo(second);
    await site.release(saying('Third'));

    site.passTime(29 * dayMs);
    expect(await prune(site.storage)).toEqual([]);
    expect(await site.textOf(site.home.entryUrl)).toBe(site.home.script);

    site.passTime(2 * dayMs);
    expect(await prune(site.storage)).toHaveLength(1);
    expect(await site.textOf(site.home.entryUrl)).toBe(404);
    await site.client.rollBack('mf-home', '');
    expect(await site.textOf('/')).toBe('Second');
    expect(await site.textOf(second.entryUrl)).toContain('Second');
  });
});
