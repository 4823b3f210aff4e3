import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { imageSize } from 'image-size';
import { describe, expect, it } from 'vitest';
import { deployableSite } from '../../testing/deployable-site.ts';
import { blogOf, contentFileName } from '../../testing/test-content.ts';

const awkward = 'Tags <b> & "quotes" ]]>';
const video = Buffer.from('0123456789');
const videoName = contentFileName('clip', video, 'mp4');

async function siteWithPosts() {
  const site = await deployableSite(undefined, { variables: { PUBLIC_URL: 'http://agency.test' } });
  const posts = [
    { slug: 'english', title: awkward },
    { slug: 'both', languages: ['en', 'de'] },
    { slug: 'german', languages: ['de'] },
  ];
  await site.release(blogOf(posts, { [videoName]: video }));
  site.passTime(1000);
  return site;
}

function parsed(xml) {
  expect(XMLValidator.validate(xml)).toBe(true);
  const isArray = (name) => ['entry', 'url', 'xhtml:link'].includes(name);
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(xml);
}

describe('an article', () => {
  it("comes in the reader's language, else in English, else in the one that it has", async () => {
    const { textOf } = await siteWithPosts();

    expect(await textOf('/blog/both?lang=de')).toBe('both (de)');
    expect(await textOf('/blog/both?lang=bg')).toBe('both (en)');
    expect(await textOf('/blog/german')).toBe('german (de)');
  });

  it('has one address, and any other under its route is the 404 page', async () => {
    const { app, textOf } = await siteWithPosts();

    expect((await app.inject('/blog/both/?a=1')).headers.location).toBe('/blog/both?a=1');
    expect([await textOf('/blog/unknown'), await textOf('/blog/:slug'), await textOf('/blog/both/x')]).toEqual([
      404, 404, 404,
    ]);
  });

  it('is in the sitemap in its own languages only, with its own date', async () => {
    const { app } = await siteWithPosts();
    const entries = parsed((await app.inject('/sitemap.xml')).body).urlset.url.filter(({ loc }) =>
      loc.includes('/blog/'),
    );
    const alternatesOf = (entry) => entry['xhtml:link'].map(({ hreflang, href }) => `${hreflang} ${href.slice(24)}`);

    expect(entries.map((entry) => [entry.loc, entry.lastmod, ...alternatesOf(entry)])).toEqual([
      ['http://agency.test/blog/english', '2027-04-01', 'en english', 'x-default english'],
      ['http://agency.test/blog/both', '2027-04-01', 'en both', 'de both?lang=de', 'x-default both'],
      ['http://agency.test/blog/both?lang=de', '2027-04-01', 'en both', 'de both?lang=de', 'x-default both'],
      ['http://agency.test/blog/german?lang=de', '2027-04-01', 'de german?lang=de', 'x-default german?lang=de'],
    ]);
  });

  it('has a sharing image of its own in each of its languages', async () => {
    const { app } = await siteWithPosts();
    const imageAt = async (name) => (await app.inject(`/brand/sharing/blog/${name}`)).rawPayload;
    const images = await Promise.all(['english.png', 'both.png', 'both.png?lang=de', 'both.png?lang=es'].map(imageAt));

    for (const image of images) expect(imageSize(image)).toMatchObject({ width: 1200, height: 630, type: 'png' });
    expect(images.map((image) => images.findIndex((other) => other.equals(image)))).toEqual([0, 1, 2, 1]);
    expect((await app.inject('/brand/sharing/blog/unknown.png')).statusCode).toBe(404);
  });
});

describe('the feed', () => {
  it("follows ?lang= and no cookie, names each entry's language, and keeps a title as text", async () => {
    const visitor = (await siteWithPosts()).visitor();
    const entriesAt = async (address) =>
      parsed((await visitor.get(address)).body).feed.entry.map((entry) => [
        entry['xml:lang'],
        entry.title,
        entry.link.href,
      ]);
    await visitor.get('/?lang=de');

    expect(await entriesAt('/blog/feed.xml')).toEqual([
      ['en', `${awkward} (en)`, 'http://agency.test/blog/english'],
      ['en', 'both (en)', 'http://agency.test/blog/both'],
      ['de', 'german (de)', 'http://agency.test/blog/german?lang=de'],
    ]);
    expect(await entriesAt('/blog/feed.xml?lang=de')).toContainEqual([
      'de',
      'both (de)',
      'http://agency.test/blog/both?lang=de',
    ]);
  });

  it('does not exist without a post', async () => {
    expect(await (await deployableSite()).textOf('/blog/feed.xml')).toBe(404);
  });
});

describe('a video', () => {
  it.each([
    [undefined, 200, undefined, '0123456789'],
    ['bytes=0-1', 206, 'bytes 0-1/10', '01'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['nonsense', 200, undefined, '0123456789'],
  ])('answers the range %s with %i', async (range, status, contentRange, body) => {
    const { app } = await siteWithPosts();
    const answer = await app.inject({ url: `/_mf/mf-home/${videoName}`, headers: range ? { range } : {} });

    expect([answer.statusCode, answer.headers['content-range'], answer.body]).toEqual([status, contentRange, body]);
    expect(answer.headers).toMatchObject({
      'content-type': 'video/mp4',
      'content-security-policy': "frame-ancestors 'none'",
    });
  });
});
