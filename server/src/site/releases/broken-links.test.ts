import { describe, expect, it } from 'vitest';
import { deployableSite, saying, shop } from '../../testing/deployable-site.ts';
import { blogOf } from '../../testing/test-content.ts';

const redirects = { '/old': '/about', '/dead': '/gone', '/away': 'https://elsewhere.test/x' };
const site = () =>
  deployableSite(undefined, { siteConfig: { redirects }, variables: { PUBLIC_URL: 'http://agency.test' } });

const target = { slug: 'target', anchors: ['über-uns'] };
const linkingTo = (...addresses) => ({ slug: 'post', links: Object.fromEntries(addresses.map((to) => [to, 12])) });
const anchor = (to) => saying(`<a class="link" href="${to}">A link</a>`);

describe('the gate', () => {
  it.each([
    ['/abuot', 'links to /abuot, where there is no page'],
    ['/blog/missing', 'links to /blog/missing, where there is no page'],
    ['/blog/draft', 'links to /blog/draft, where there is no page'],
    ['http://agency.test/abuot', 'links to http://agency.test/abuot, where there is no page'],
    ['/blog/target#nowhere', 'links to /blog/target#nowhere, but /blog/target has no #nowhere'],
    ['/about#team', 'links to /about#team, but /about has no #team'],
    ['/orders/nope', 'links to /orders/nope, where there is no page'],
    ['/dead', 'links to /dead, whose redirect leads to /gone, where there is no page'],
    ['/_mf/mf-home/lost.pdf', 'links to /_mf/mf-home/lost.pdf, where there is no page'],
  ])("refuses an article's link to %s, by its file and line", async (address, cause) => {
    const { release, textOf } = await site();

    const refused = release(blogOf([linkingTo(address), target, { slug: 'draft', isDraft: true }]));

    await expect(refused).rejects.toThrow(`blog/post.en.md:12 ${cause}`);
    expect(await textOf('/blog/post')).toBe(404);
  });

  it('passes links to pages, headings, feeds, redirects, other remotes and other sites', async () => {
    const { release, textOf } = await site();
    await release(shop);
    const addresses = [
      '/',
      '/about/?a=1',
      '/shop',
      '/blog/target#%C3%BCber-uns',
      '/blog/target#top',
      '/blog/feed.xml?lang=de',
      '/sitemap.xml',
      '/old',
      '/away',
      'https://elsewhere.test/abuot',
    ];

    await release(blogOf([linkingTo(...addresses), target]));

    expect(await textOf('/blog/post')).toBe('post (en)');
  });

  it("refuses a published article's link to a draft in a preview too", async () => {
    const { client, stage } = await site();
    const staged = await stage(blogOf([linkingTo('/blog/draft'), { slug: 'draft', isDraft: true }]));

    await expect(client.preview({ ...staged, actor: '', isListed: true })).rejects.toThrow('links to /blog/draft');
  });

  it("refuses a translation's link to a heading that only the original has", async () => {
    const { release } = await site();
    const blog = blogOf([{ ...linkingTo('/blog/post#hello'), languages: ['en', 'de'], anchors: ['hello'] }]);
    blog.content.pages[0].texts.de.anchors = ['hallo'];

    await expect(release(blog)).rejects.toThrow(/^blog\/post\.de\.md:12 links to \/blog\/post#hello, but [^;]*$/);
  });

  it("only warns of a draft's broken link", async () => {
    const { client, stage } = await site();
    const staged = await stage(blogOf([{ ...linkingTo('/later'), isDraft: true }]));

    const { notes } = await client.preview({ ...staged, actor: '', isListed: true });

    expect(notes).toContain('Warning: the draft blog/post.en.md:12 links to /later, where there is no page.');
  });

  it('refuses a broken link in a page that is written in code', async () => {
    const { release } = await site();

    await expect(release(anchor('/shpo?lang=de'))).rejects.toThrow('The page / links to /shpo, where there is no page');
  });

  it("refuses to take away a page that another remote links to, but holds no release up for another's link", async () => {
    const { release, client, textOf } = await site();
    await release(shop);
    await release(anchor('/shop'));

    await expect(release({ ...shop, paths: ['/store'] })).rejects.toThrow('links to /shop');

    await client.rollBack('mf-shop', '');
    await release({ ...shop, paths: ['/store'], ...saying('Store') });
    expect(await textOf('/store')).toBe('Store');
  });

  it("refuses an article at another remote's address", async () => {
    const { release } = await site();
    await release({ ...shop, paths: ['/blog/post'] });

    await expect(release(blogOf([{ slug: 'post' }]))).rejects.toThrow('mf-home and mf-shop both claim /blog/post');
  });
});
