import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createTestSite } from '../../testing/test-site.ts';
import { fileKeys } from '../releases/storage.ts';

async function publishedSite() {
  const site = await createTestSite();
  await site.publish({ name: 'Agency' });
  return site;
}

describe('a page', () => {
  it('comes in the language of ?lang=, else of the cookie, else in English', async () => {
    const visitor = (await publishedSite()).visitor();
    const languageOf = async (address) => (await visitor.get(address)).body.split(' ')[1];

    expect(await languageOf('/?lang=fr')).toBe('en');
    expect(await languageOf('/?lang=de-AT')).toBe('de');
    expect(await languageOf('/about')).toBe('de');
    expect(await languageOf('/?lang=BG&lang=es')).toBe('bg');
  });

  it('is revalidated on each visit, and not sent again while it is unchanged', async () => {
    const { app, publish } = await publishedSite();
    const { headers } = await app.inject('/');
    const revisit = () => app.inject({ url: '/', headers: { 'if-none-match': headers.etag } });

    expect(headers).toMatchObject({ 'cache-control': 'private, no-cache', vary: 'Cookie, Accept-Encoding' });
    expect((await revisit()).statusCode).toBe(304);
    await publish({ name: 'Renamed' });
    expect((await revisit()).statusCode).toBe(200);
  });

  it('has one address, without a trailing slash', async () => {
    const { app } = await publishedSite();

    expect(await app.inject('/about/?lang=de')).toMatchObject({
      statusCode: 301,
      headers: { location: '/about?lang=de' },
    });
    expect((await app.inject('//example.com/')).statusCode).toBe(404);
  });

  it('outlives the database', async () => {
    const { app, database } = await publishedSite();
    await database.destroy();

    expect((await app.inject('/')).body).toBe('Home en Agency');
  });

  it('waits for the first release when it is asked for during the start', async () => {
    const { app, publish } = await createTestSite();
    const [early] = await Promise.all([app.inject('/'), publish()]);

    expect(early.statusCode).toBe(200);
  });
});

describe('an unknown address', () => {
  it('is a translated 404 page', async () => {
    const { app } = await publishedSite();

    expect(await app.inject('/nothing?lang=es')).toMatchObject({ statusCode: 404, body: 'Not found es Agency' });
  });

  it('is a JSON 404 where a call or a file was meant', async () => {
    const { app } = await publishedSite();

    for (const address of [
      '/api/nothing',
      '/auth/login',
      '/_mf/shell/nothing.js',
      '/_mf/shell/..%2F..%2F..%2Fportal.db',
    ]) {
      const response = await app.inject(address);
      expect([address, response.statusCode, response.json().code]).toEqual([address, 404, 'notFound']);
    }
  });
});

describe("a package's file", () => {
  it.each([
    ['logo.svg', 'image/svg+xml'],
    ['page.html', 'application/octet-stream'],
    ['page.xhtml', 'application/octet-stream'],
    ['feed.xml', 'application/octet-stream'],
    ['notes.unknown', 'application/octet-stream'],
  ])('named %s is served as %s', async (file, type) => {
    const { app, files } = await publishedSite();
    await files.write(fileKeys.browserFile('shell', file), '<p>');

    expect((await app.inject(`/_mf/shell/${file}`)).headers['content-type']).toBe(type);
  });

  it('is immutable, and compressed in the best way that the browser accepts', async () => {
    const { app, home } = await publishedSite();
    const get = (accepted) => app.inject({ url: home.entryUrl, headers: { 'accept-encoding': accepted } });

    expect((await get('')).headers['cache-control']).toBe('public, max-age=31536000, immutable');
    expect(brotliDecompressSync((await get('gzip, deflate, br')).rawPayload).toString()).toBe(home.script);
    expect(gunzipSync((await get('gzip, br;q=0')).rawPayload).toString()).toBe(home.script);
  });
});
