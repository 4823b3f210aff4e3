import { basename } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { publishPages } from '../../testing/test-site.ts';
import { watchLivePages } from './live-pages.ts';

describe('the pages of the live release', () => {
  it('are read once from the manifests, however many calls ask at the same time', async () => {
    const site = await createTestApp();
    await publishPages(site, ['/offer']);
    const hasLivePage = watchLivePages(site);
    const read = vi.spyOn(site.files, 'read');

    const answers = await Promise.all(['/offer', '/join', '/offer'].map((page) => hasLivePage(site.database, page)));

    expect(answers).toEqual([true, false, true]);
    expect(read.mock.calls.map(([key]) => basename(key))).toEqual(['manifest.json', 'manifest.json']);
  });

  it('are known also when the manifests are lost', async () => {
    const site = await createTestApp();
    await publishPages(site, ['/offer']);
    for await (const { key } of site.files.list('artifacts/')) await site.files.remove(key);

    expect(await watchLivePages(site)(site.database, '/offer')).toBe(true);
  });
});
