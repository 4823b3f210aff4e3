import { describe, expect, it } from 'vitest';
import { redirectsSetting } from '../../platform/settings/redirects.ts';
import { deployableSite, shop } from '../../testing/deployable-site.ts';
import { blogOf } from '../../testing/test-content.ts';
import { writeRemote } from '../../testing/test-packages.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { deadEndRedirects } from '../releases/addresses.ts';
import { readLive } from '../releases/live-pointer.ts';

const siteWith = (redirects) =>
  createTestSite({ siteConfig: { redirects }, variables: { PUBLIC_URL: 'http://agency.test' } });

describe('a redirect', () => {
  it('answers 301 and keeps the query, however its address is spelled', async () => {
    const { app, publish } = await siteWith({
      '/about-us.html': '/about',
      '/über uns/': '/about#team',
      '/%D0%B7%D0%B0-%D0%BD%D0%B0%D1%81': '/about?lang=bg',
      '/?p=12': '/about',
      '/index.php': '/',
      '/index.php?page=about': '/about',
      '/jobs': 'https://jobs.example/список',
      '/about/': '/about',
    });
    await publish();
    const expected = {
      '/about-us.html': '/about',
      '/about-us.html?utm_source=a%20b&x=1&x=2&flag': '/about?utm_source=a%20b&x=1&x=2&flag',
      '/%C3%BCber%20uns?a=1': '/about?a=1#team',
      '/u%CC%88ber%20uns/': '/about#team',
      '/%d0%b7%d0%b0-%d0%bd%d0%b0%d1%81?lang=en&a=1': '/about?lang=bg&a=1',
      '/?a=1&p=12': '/about?a=1',
      '/index.php?page=about': '/about',
      '/index.php?page=other': '/?page=other',
      '/jobs?a=1': 'https://jobs.example/%D1%81%D0%BF%D0%B8%D1%81%D0%BE%D0%BA?a=1',
      '/about/': '/about',
    };

    for (const [address, location] of Object.entries(expected))
      expect(await app.inject(address), address).toMatchObject({ statusCode: 301, headers: { location } });
    expect((await app.inject({ method: 'HEAD', url: '/about-us.html' })).statusCode).toBe(301);
    expect([(await app.inject('/?p=13')).statusCode, (await app.inject('/about-us')).statusCode]).toEqual([200, 404]);
  });

  it.each([
    [{ '/a': '/a' }, 'The redirect of /a in the site config is a loop: /a → /a'],
    [{ '/a': '/b', '/b': '/c?x=1', '/c': '/a/' }, 'is a loop: /a → /b → /c?x=1 → /a/'],
    [{ '/a': 'http://agency.test/a#top' }, 'The redirect of /a in the site config is a loop'],
    [{ 'about.html': '/about' }, 'redirects.about.html must be a path that starts with one slash'],
    [{ 'https://old.example/a': '/about' }, 'must be a path that starts with one slash'],
    [{ '/a': '/', '/a/': '/about' }, 'The redirects of /a and /a/ in the site config lead one address to two places'],
    [{ '/blog/*': '/about' }, 'redirects./blog/* must be one address'],
    [{ '/a': 'about' }, 'redirects./a must lead to a path'],
    [{ '/a': '//stranger.example' }, 'redirects./a must lead to a path'],
    [{ '/a': 'javascript:alert(1)' }, 'redirects./a must lead to a path'],
    [['/a'], 'redirects must be an object'],
  ])('stops the start as %j', async (redirects, cause) => {
    await expect(siteWith(redirects)).rejects.toThrow(cause);
  });

  it.each(['/about', '/about/', '/about?lang=de', '/blog/post', '/blog/feed.xml', '/sitemap.xml', '/api/orders'])(
    'stops the start when it hides %s, and nothing goes live',
    async (path) => {
      const { publish, packagesDir, database } = await siteWith({ [path]: '/' });
      await writeRemote(packagesDir, blogOf([{ slug: 'post' }]));

      await expect(publish()).rejects.toThrow(`The redirect of ${path} in the site config hides the page`);
      expect(await readLive(database)).toBeUndefined();
    },
  );

  it('may stand where a post was, and is warned of when it leads nowhere', async () => {
    const { app, publish, packagesDir, settings } = await siteWith({ '/blog/old': '/blog/post', '/a': '/blog/later' });
    await writeRemote(packagesDir, blogOf([{ slug: 'post' }]));

    const { release } = await publish();

    expect((await app.inject('/blog/old')).headers.location).toBe('/blog/post');
    expect(deadEndRedirects(settings.site.redirects, release)).toEqual([
      'Warning: the redirect of /a leads to /blog/later, where there is no page.',
    ]);
  });

  it('keeps a rollback from bringing back a page that would stop the next start', async () => {
    const site = await deployableSite();
    await site.release({ paths: ['/', '/team'] });
    site.settings.site.redirects.push(...redirectsSetting.parse({ '/about': '/team' }));

    await expect(site.client.rollBack('mf-home', '')).rejects.toThrow('hides the page /about. Remove the redirect');
  });

  it('keeps a release from putting a page behind it', async () => {
    const site = await deployableSite(undefined, { siteConfig: { redirects: { '/shop': '/about' } } });

    await expect(site.release(shop)).rejects.toThrow('The redirect of /shop in the site config hides the page /shop');
  });
});
