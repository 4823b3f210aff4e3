import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { deployableSite, shop } from '../../testing/deployable-site.ts';
import { routeTo, writeShell } from '../../testing/test-packages.ts';
import { readBuiltArtifact } from '../releases/artifact.ts';

describe('the gate', () => {
  it.each([
    ['a missing export', { needs: { react: ['useFuture'] } }, 'mf-shop needs useFuture from react'],
    ['another major version of React', { reactVersion: '20.0.0' }, 'mf-shop is built for React 20.0.0'],
    ['a later API level', { apiLevel: 999 }, 'mf-shop needs API level 999'],
    ["another remote's route", { paths: ['/about'] }, 'mf-shop and mf-home both claim /about'],
    ["the server's path", { paths: ['/api/shop'] }, 'mf-shop and the server both claim /api/shop'],
    ['a prerendered parameter', { paths: ['/shop/:id'] }, '/shop/:id of mf-shop has a parameter, so it cannot be'],
    ['one parameter twice', { routes: [routeTo('/shop/:id/:id')] }, 'two parameters of one name'],
    ['two routes for one address', { routes: [routeTo('/a/:x/c'), routeTo('/a/b/:y')] }, 'both claim /a/b/:y'],
    ['a prerendered slot', { routes: [routeTo('/a', { prerender: true, slots: ['order.panels'] })] }, 'has a slot'],
    ['an office page for everybody', { routes: [routeTo('/a', { layout: 'office' })] }, 'needs the staff guard'],
    ['a right on a page for everybody', { routes: [routeTo('/a', { right: 'owner' })] }, 'needs the signedIn guard'],
    ['code that throws', { code: "throw new Error('broken page')" }, 'broken page'],
  ])('refuses %s, and leaves the site alone', async (_, changes, cause) => {
    const site = await deployableSite();
    const before = await site.client.overview();

    await expect(site.release({ ...shop, ...changes })).rejects.toThrow(cause);

    expect(await site.client.overview()).toEqual(before);
  });

  it('refuses a shell that drops what a live remote needs', async () => {
    const site = await deployableSite();
    await writeShell(site.packagesDir, { provides: { react: [] } });

    await expect(site.switchTo(await site.upload('shell'))).rejects.toThrow('mf-home needs useState from react');
  });

  it('refuses what the shell of release 0.1.0 cannot show', async () => {
    const site = await deployableSite();
    await writeShell(site.packagesDir, { abilities: undefined });
    await site.switchTo(await site.upload('shell'));
    const routes = [routeTo('/office/shop/:id', { layout: 'office', guard: 'staff' })];
    const fillings = [{ slot: 'order.panels', component: 'panel', position: 1, height: 0 }];

    await expect(site.release({ ...shop, routes, fillings })).rejects.toThrow(
      /mf-shop needs a newer shell, for fillings; .* route parameters; .* the office layout/,
    );
  });

  it('lets a route with a parameter serve each address that no fixed route has', async () => {
    const site = await deployableSite();
    await site.release({
      ...shop,
      code: "module.exports = 'Item'",
      routes: [routeTo('/items/:id', { guard: 'staff' })],
    });
    await site.release({ paths: ['/', '/items/new'] });

    const paths = ['/items/7', '/items/%D0%B0?tab=1', '/items/new', '/items/7/', '/items/', '/items', '/items/7/more'];
    const answers = await Promise.all(paths.map((path) => site.textOf(path)));
    expect(answers).toEqual(['Item', 'Item', 'Home', 301, 404, 404, 404]);
    expect(await site.textOf('/robots.txt')).toContain('Disallow: /items/*');
  });

  it('refuses a file that does not match its hash, or would replace a published one', async () => {
    const site = await deployableSite();
    const { manifest, nodeBundle } = await readBuiltArtifact(site.packagesDir, 'mf-home');
    const content = Buffer.from('other code');
    const artifact = { manifest, nodeBundle, browserFiles: new Map([[manifest.entry, content]]) };
    const files = { [manifest.entry]: `sha384-${createHash('sha384').update(content).digest('base64')}` };

    await expect(site.client.upload(artifact)).rejects.toThrow(`${manifest.entry} of mf-home does not match its hash`);
    for (const version of [manifest.version, '0123456789abcdef']) {
      await expect(site.client.upload({ ...artifact, manifest: { ...manifest, files, version } })).rejects.toThrow(
        'already published with other content',
      );
    }
    expect(await site.textOf(site.home.entryUrl)).toBe(site.home.script);
  });

  it('completes a manifest that an older server has stored without its newer fields, and changes none', async () => {
    const site = await deployableSite();
    const { manifest: built, ...contents } = await readBuiltArtifact(site.packagesDir, 'mf-home');
    const manifest = { ...built, version: '0123456789abcdef', tiers: undefined };
    const upload = (changes) => site.client.upload({ ...contents, manifest: { ...manifest, ...changes } });
    await upload({});

    for (const changes of [{ apiLevel: 2 }, { routes: [...manifest.routes, routeTo('/more')] }])
      await expect(upload(changes)).rejects.toThrow('already published with other content');
    await upload({ tiers: ['platinum'], tierRole: 'sells' });

    await expect(site.switchTo({ packages: { 'mf-home': manifest.version }, commit: 'abc123' })).rejects.toThrow(
      'mf-home sells the tier platinum',
    );
  });
});
