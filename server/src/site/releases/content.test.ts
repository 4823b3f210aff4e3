import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { deployableSite, saying } from '../../testing/deployable-site.ts';
import { blogOf, contentFileName } from '../../testing/test-content.ts';
import { writeRemote, writeShell } from '../../testing/test-packages.ts';
import { readBuiltArtifact } from './artifact.ts';
import { storeArtifact } from './artifact-store.ts';
import { prune } from './prune.ts';
import { fileKeys } from './storage.ts';

const post = { slug: 'post' };
const draft = { slug: 'draft', isDraft: true };

function download(fill, size = 10) {
  const content = Buffer.alloc(size, fill);
  const name = contentFileName('file', content, 'pdf');
  return { files: { [name]: content }, name, url: `/_mf/mf-home/${name}`, key: fileKeys.browserFile('mf-home', name) };
}

async function openPreview(site, remote) {
  const preview = await site.client.preview({ ...(await site.stage(remote)), actor: '', isListed: true });
  const viewer = site.visitor();
  await viewer.get(preview.path);
  return { preview, viewer };
}

describe('a draft', () => {
  it('shows in a preview, and nowhere once that is promoted', async () => {
    const site = await deployableSite();
    const { preview, viewer } = await openPreview(site, blogOf([post, draft]));

    expect(await site.textOf('/blog/draft', viewer)).toBe('draft (en)');
    expect(preview.notes).toEqual(['Only the preview shows these drafts: /blog/draft']);
    expect((await viewer.get('/brand/sharing/blog/draft.png')).headers['cache-control']).toBe('no-store');

    await site.switchTo(preview, 'promote');
    expect([await site.textOf('/blog/post'), await site.textOf('/blog/draft')]).toEqual(['post (en)', 404]);
    expect(await site.textOf('/brand/sharing/blog/draft.png')).toBe(404);
    for (const list of ['/sitemap.xml', '/blog/feed.xml']) expect(await site.textOf(list)).not.toContain('draft');
  });

  it('stays out when a script switches straight to the preview', async () => {
    const site = await deployableSite();
    const { preview } = await openPreview(site, blogOf([post, draft]));

    await site.client.switchTo(preview.id, 'promote', '');

    expect([await site.textOf('/blog/post'), await site.textOf('/blog/draft')]).toEqual(['post (en)', 404]);
  });

  it("takes no address, and gives way to another remote's in a preview", async () => {
    const site = await deployableSite();
    await site.release(blogOf([draft]));
    expect(await site.textOf('/blog')).toBe(404);
    await site.release({ name: 'mf-shop', paths: ['/blog'], ...saying('Own blog') });

    const { preview, viewer } = await openPreview(site, { ...blogOf([draft]), ...saying('New') });

    expect(preview.notes.join()).toMatch(/shows no drafts.*both claim \/blog/);
    expect([await site.textOf('/', viewer), await site.textOf('/blog', viewer)]).toEqual(['New', 'Own blog']);
  });

  it('does not hold up a script that uploads no content files', async () => {
    const site = await deployableSite();
    await writeRemote(site.packagesDir, { ...blogOf([draft]), ...saying('Scripted') });
    const artifact = await readBuiltArtifact(site.packagesDir, 'mf-home');
    await storeArtifact(site.storage, { ...artifact, readContentFile: undefined });
    await rm(join(site.packagesDir, 'mf-home/content'), { recursive: true });

    await site.switchTo({ packages: { 'mf-home': artifact.manifest.version }, commit: '' });

    expect((await site.publish({ name: 'Agency' })).warning).toBeUndefined();
    expect(await site.textOf('/')).toBe('Scripted');
  });

  it('needs nothing of the shell, while a published post needs one that knows content', async () => {
    const site = await deployableSite();
    await writeShell(site.packagesDir, { abilities: ['route parameters'] });
    await site.switchTo(await site.upload('shell'));

    await site.release(blogOf([draft]));
    await expect(site.release(blogOf([post]))).rejects.toThrow('mf-home needs a newer shell, for content pages');
  });
});

describe("a remote's content files", () => {
  it('travel in parts when they are too many for one upload, and only once', async () => {
    const site = await deployableSite();
    const [first, second] = [download('a', 13_000_000), download('b', 13_000_000)];
    const files = { ...first.files, ...second.files };
    await site.release(blogOf([post], files));
    expect((await site.app.inject(second.url)).rawPayload.length).toBe(13_000_000);

    await writeRemote(site.packagesDir, blogOf([post, { slug: 'next' }], files));
    const artifact = await readBuiltArtifact(site.packagesDir, 'mf-home');
    const readContentFile = vi.fn(artifact.readContentFile);
    await site.client.upload({ ...artifact, readContentFile });

    expect(readContentFile.mock.calls).toEqual([[contentFileName('page', 'next (en)', 'json')]]);
  });

  it('are refused if they are not what their name says, and nothing goes live without them', async () => {
    const site = await deployableSite();
    await writeRemote(site.packagesDir, blogOf([post]));
    const artifact = await readBuiltArtifact(site.packagesDir, 'mf-home');

    const upload = site.client.upload({ ...artifact, readContentFile: async () => Buffer.from('Other') });

    await expect(upload).rejects.toThrow(/page\.\w+\.json of mf-home does not match its hash/);
    const candidate = { packages: { 'mf-home': artifact.manifest.version }, commit: '' };
    await expect(site.switchTo(candidate)).rejects.toThrow('is not in the release store');
  });

  it('are put back from the build at a start, when they are lost or cut short', async () => {
    const site = await deployableSite();
    const [lost, cut] = [download('a'), download('b')];
    await site.release(blogOf([post], { ...lost.files, ...cut.files }));
    await site.files.remove(lost.key);
    await site.files.write(cut.key, 'b');

    expect((await site.publish({ name: 'Agency' })).warning).toBeUndefined();

    expect([await site.textOf(lost.url), await site.textOf(cut.url)]).toEqual(['aaaaaaaaaa', 'bbbbbbbbbb']);
  });

  it('hold up a rollback to a version that has lost one', async () => {
    const site = await deployableSite();
    const old = download('a');
    await site.release(blogOf([post], old.files));
    await site.release(blogOf([post]));
    await site.files.remove(old.key);
    await rm(join(site.packagesDir, 'mf-home'), { recursive: true });

    await expect(site.client.rollBack('mf-home', '')).rejects.toThrow('has lost files');
  });

  it('are pruned with the last version that has them', async () => {
    const site = await deployableSite();
    const [dropped, kept] = [download('a'), download('b')];
    await site.release(blogOf([post], { ...dropped.files, ...kept.files }));
    for (const slug of ['second', 'third']) await site.release(blogOf([{ slug }], kept.files));
    site.passTime(31 * dayMs);

    await prune(site.storage);

    expect([await site.files.sizeOf(dropped.key), await site.files.sizeOf(kept.key)]).toEqual([undefined, 10]);
  });
});

describe('the browser check', () => {
  it('opens the articles that have changed, and only a few', async () => {
    const site = await deployableSite();
    const posts = Array.from({ length: 9 }, (_, index) => ({ slug: `post-${index}` }));
    const opened = async (remote) => {
      const { routes } = await site.client.preview({ ...(await site.stage(remote)), actor: '', isListed: false });
      return routes.map(({ path }) => path).filter((path) => path.startsWith('/blog/'));
    };

    expect(await opened(blogOf(posts))).toHaveLength(5);
    await site.release(blogOf(posts));
    expect(await opened(blogOf(posts.with(7, { slug: 'post-7', title: 'Edited' })))).toEqual([
      '/blog/post-7',
      '/blog/post-0',
    ]);
  });
});
