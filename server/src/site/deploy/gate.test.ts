import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { deployableSite, shop } from '../../testing/deployable-site.ts';
import { writeShell } from '../../testing/test-packages.ts';
import { readBuiltArtifact } from '../releases/artifact.ts';

describe('the gate', () => {
  it.each([
    ['a missing export', { needs: { react: ['useFuture'] } }, 'mf-shop needs useFuture from react'],
    ['another major version of React', { reactVersion: '20.0.0' }, 'mf-shop is built for React 20.0.0'],
    ['a later API level', { apiLevel: 999 }, 'mf-shop needs API level 999'],
    ["another remote's route", { paths: ['/about'] }, 'mf-shop and mf-home both claim /about'],
    ["the server's path", { paths: ['/api/shop'] }, 'mf-shop and the server both claim /api/shop'],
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
});
