import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/accessibility.ts';
import { article, cameraPhoto, contentFile, longPost } from '../support/articles.ts';
import { budgets, weighPage } from '../support/page-weight.ts';
import { rootDir } from '../support/portal.ts';
import { crawl, languages } from '../support/public-pages.ts';
import { expect, test } from '../support/release-fixtures.ts';
import { chooseLanguage, header, heading, main, open } from '../support/screens.ts';

const title = 'Moving <b> & "friends" to a new office';
const description = 'Why we moved.';
const samples = [
  'blog/how-to-write-a-post',
  'case-studies/how-to-write-a-case-study',
  'pages/how-to-write-a-campaign-page',
];

function isDraft(sample) {
  const file = join(rootDir, contentFile(`${sample}.en.md`));
  return existsSync(file) && /^draft: true$/m.test(readFileSync(file, 'utf8'));
}

const textAt = async (request, address) => (await request.get(address)).text();
const link = (scope, name) => scope.getByRole('link', { name, exact: true });

test('an English-only post with a 12-megapixel photo goes live with marketing alone', async ({
  page,
  browser,
  request,
  portal,
  founder,
}) => {
  const address = `${portal.url}/blog/new-office`;
  const body =
    'We now work beside a quince tree.\n\n![The garden](IMG_0001.JPG)\n\nSee [the other post](both.en.md#part).';
  founder.empty(contentFile(''));
  founder.add(
    contentFile('case-studies/secret.en.md'),
    article({ title: 'Secret', description, date: '2027-01-01', draft: true }, 'Medlar'),
  );
  founder.add(contentFile('blog/IMG_0001.JPG'), await cameraPhoto());
  founder.add(
    contentFile('blog/new-office.en.md'),
    `\uFEFF${article({ title, description, date: '15.03.2027' }, body).replaceAll('\n', '\r\n')}`,
  );
  founder.add(contentFile('blog/both.en.md'), article({ title: 'In two', description, date: '2027-01-01' }, '## Part'));
  founder.add(contentFile('blog/both.de.md'), article({ title: 'In zweien', description, date: '2027-01-01' }));
  founder.add(contentFile('pages/spring.de.md'), article({ title: 'Frühling', description }));
  const before = (await founder.releases()).live.packages;

  const { output } = await founder.portal('release mf-marketing');
  expect(output.match(/^Building .*/gm)).toEqual(['Building mf-marketing']);
  expect((await founder.releases()).live.packages).toEqual({ ...before, 'mf-marketing': expect.any(String) });

  await test.step('it is on home, in the index, the feed, the sitemap and search, and a draft is not', async () => {
    await open(page, '/');
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
    await expect(link(page.locator('#recent'), title)).toBeVisible();
    await expect(link(header(page), 'Case studies')).toHaveCount(0);
    expect((await request.get('/case-studies')).status()).toBe(404);
    await link(header(page), 'Blog').click();
    await expect(main(page).getByRole('listitem').getByRole('heading')).toHaveText([title, 'In two']);
    await link(main(page), title).click();
    await expect(heading(page)).toHaveText(title);
    await expect(link(header(page), 'Blog')).toHaveAttribute('aria-current');
    await link(main(page), 'the other post').click();
    await expect(page.locator('#part')).toBeFocused();
    await page.goBack();
    await expect(heading(page)).toHaveText(title);
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);

    expect(await textAt(request, '/blog/feed.xml')).toContain(`href="${address}"`);
    const sitemap = await textAt(request, '/sitemap.xml');
    expect(sitemap.match(/(?<=<loc>)[^<]*(new-office|spring|secret)[^<]*/g)).toEqual([
      `${portal.url}/spring?lang=de`,
      address,
    ]);
    await open(page, '/search?q=quince');
    await expect(link(main(page), title)).toBeVisible();
    await open(page, '/search?q=medlar');
    await expect(main(page)).toContainText('Nothing found');
  });

  await test.step('a phone downloads under 150 KB for the photo, which stands upright', async () => {
    const phone = await browser.newPage({ viewport: { width: 430, height: 900 }, deviceScaleFactor: 3 });
    const photos = [];
    phone.on('response', (response) => response.url().includes('/img-0001.') && photos.push(response.body()));
    await open(phone, address);
    const photo = phone.getByRole('img', { name: 'The garden' });
    await photo.evaluate((image) => image.decode());

    expect(await photo.evaluate((image) => (image.naturalHeight / image.naturalWidth).toFixed(2))).toBe('1.33');
    expect(photos).toHaveLength(1);
    expect((await photos[0]).length).toBeLessThan(150_000);

    await phone.setViewportSize({ width: 900, height: 430 });
    await open(phone, address);
    await photo.evaluate((image) => image.decode());
    for (const body of await Promise.all(photos)) expect(body.length).toBeLessThan(150_000);
    await phone.close();
  });

  await test.step('a German visitor gets it with a notice, and its head names the English page alone', async () => {
    await open(page, `${address}?lang=de`);
    await expect(main(page).getByRole('status')).toContainText('Sie wird auf Englisch angezeigt');
    await expect(heading(page)).toHaveAttribute('lang', 'en');

    const { tags, data } = await crawl(page);
    expect(tags).toMatchObject({
      canonical: [address],
      en: [address],
      'x-default': [address],
      'og:title': [title],
      'og:locale': ['en_US'],
    });
    expect(tags.de).toBeUndefined();
    expect(data.BlogPosting).toMatchObject([
      { headline: title, datePublished: '2027-03-15', inLanguage: 'en', image: tags['og:image'][0] },
    ]);
    expect((await request.get(tags['og:image'][0])).headers()['content-type']).toBe('image/png');
  });

  await test.step('a language switch brings the translation, and a campaign page has an address of its own', async () => {
    await open(page, '/blog/both');
    await expect(heading(page)).toHaveText('In zweien');
    await chooseLanguage(page, 'English');
    await expect(heading(page)).toHaveText('In two');
    expect((await crawl(page)).tags).toMatchObject({
      canonical: [`${portal.url}/blog/both`],
      de: [`${portal.url}/blog/both?lang=de`],
    });

    await open(page, '/spring');
    await expect(main(page)).toContainText('so it is shown in German');
    expect((await crawl(page)).tags.canonical).toEqual([`${portal.url}/spring?lang=de`]);
  });

  await test.step('an article or the search index that does not arrive can be asked for again', async () => {
    const visitor = await browser.newPage({ baseURL: portal.url });
    await visitor.route('**/_mf/mf-marketing/*.json', (route) => route.abort());
    await open(visitor, '/search?q=quince');
    await expect(main(visitor)).toContainText('The articles could not be loaded');
    await visitor.unrouteAll();
    await visitor.getByRole('button', { name: 'Try again' }).click();
    await expect(link(main(visitor), title)).toBeVisible();

    await visitor.route('**/_mf/mf-marketing/*.json', (route) => route.abort());
    await link(main(visitor), title).click();
    await expect(main(visitor)).toContainText('connection');
    await visitor.unrouteAll();
    await visitor.getByRole('button', { name: 'Try again' }).click();
    await expect(heading(visitor)).toHaveText(title);

    const errors = [];
    visitor.on('pageerror', (error) => errors.push(error.message));
    await open(visitor, '/blog/unknown');
    await expect(heading(visitor)).toHaveText('Page not found');
    expect([(await crawl(visitor)).tags.robots, errors]).toEqual([['noindex'], []]);
    await visitor.close();
  });

  await test.step('a mistake and a broken link each stop a release, by file and line', async () => {
    founder.add(contentFile('blog/next.en.md'), article({ title: 'Next', description, date: '03/04/2027' }));
    const mistaken = await founder.tryPortal('release mf-marketing');
    expect(mistaken).toMatchObject({
      code: 1,
      output: expect.stringContaining('blog/next.en.md:4: The date "03/04/2027"'),
    });

    founder.add(
      contentFile('blog/next.en.md'),
      article({ title: 'Next', description, date: '2027-04-03' }, '[A](/servises)'),
    );
    const broken = await founder.tryPortal('release mf-marketing');
    expect(broken).toMatchObject({ code: 1, output: expect.stringContaining('blog/next.en.md:7 links to /servises') });
  });
});

test('with 200 posts, released from another machine, the pages keep to their budgets', async ({
  page,
  request,
  portal,
  founder,
}) => {
  founder.empty(contentFile(''));
  founder.add(contentFile('cover.png'), readFileSync(join(rootDir, 'docs/images/overview.png')));
  founder.add(contentFile('case-studies/one.en.md'), longPost(1, { image: '/cover.png' }));
  for (let number = 1; number <= 200; number++) {
    const cover = number > 190 ? { image: '/cover.png' } : {};
    founder.add(contentFile(`blog/post-${number}.en.md`), longPost(number, cover));
  }
  const DEPLOY_TOKEN = (await founder.portal('token create mf-marketing')).stdout.trim();

  await founder.portal(`release mf-marketing --skip-browser-check --to ${portal.url}`, {
    DEPLOY_TOKEN,
    DATA_DIR: 'unused',
  });

  for (const address of ['/', '/blog', '/blog/post-200', '/search', '/terms-of-service'].flatMap((path) =>
    languages.map((code) => `${path}?lang=${code}`),
  )) {
    const { script, html } = await weighPage(portal.url + address);
    expect(script, `the JavaScript of ${address}`).toBeLessThanOrEqual(budgets.script);
    expect(html, `the HTML of ${address}`).toBeLessThanOrEqual(budgets.html);
  }
  expect((await textAt(request, '/blog/feed.xml')).match(/<entry /g)).toHaveLength(200);

  await open(page, '/blog/page/16');
  await link(main(page), 'Older').click();
  await expect(main(page)).toContainText('Page 17 of 17');
  await main(page)
    .getByRole('link', { name: /^Post 1 on/ })
    .click();
  await expect(heading(page)).toContainText('Post 1 on');
});

test('a preview shows the sample drafts, which are accessible and leave room in the header', async ({
  page,
  request,
  founder,
}) => {
  test.skip(!samples.every(isDraft), 'The agency has deleted or published a sample.');
  const { output } = await founder.portal('release mf-marketing --preview --skip-browser-check');
  expect(output).not.toMatch(/^Warning/m);
  await page.goto(/\/_preview\/\S+/.exec(output)[0]);

  await page.setViewportSize({ width: 360, height: 740 });
  const drafts = samples.map((sample) => `/${sample.replace('pages/', '')}`);
  for (const path of [...drafts, '/blog', '/']) {
    await open(page, `${path}?lang=bg`);
    if (drafts.includes(path)) await expect(main(page)).toContainText('Чернова');
    await expectAccessible(page);
  }
  for (const path of drafts) expect((await request.get(path)).status()).toBe(404);

  await open(page, '/blog?lang=es');
  for (const width of [1000, 1160]) {
    await page.setViewportSize({ width, height: 740 });
    const name = header(page).getByText('Brace Studio', { exact: true });
    expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  }
});
