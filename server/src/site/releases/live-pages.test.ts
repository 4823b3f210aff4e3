import { describe, expect, it, vi } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { publishPages } from '../../testing/test-site.ts';
import { watchLivePages } from './live-pages.ts';

describe('the pages of the live release', () => {
  it('are read once, however many calls ask at the same time', async () => {
    const site = await createTestApp();
    await publishPages(site, ['/offer']);
    const hasLivePage = watchLivePages(site);
    const read = vi.spyOn(site.files, 'read');

    const answers = await Promise.all(['/offer', '/join', '/offer'].map((page) => hasLivePage(site.database, page)));

    expect(answers).toEqual([true, false, true]);
    expect(read).toHaveBeenCalledTimes(1);
  });
});
