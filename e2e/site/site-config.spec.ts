import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';
import { rootDir } from '../support/portal.ts';
import { crawl } from '../support/public-pages.ts';
import { chooseLanguage, header, heading, main, open } from '../support/screens.ts';

test.use({ ownPortal: {} });

/** Stands in for an outside service, and lists what it was asked for. */
async function serve(type, content) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'content-type': type, connection: 'close' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { requests, url: `http://localhost:${server.address().port}` };
}

async function brandImages(request) {
  const images = ['icon', 'logo', 'sharing'].map(async (name) => (await request.get(`/brand/${name}.png`)).body());
  return Promise.all(images);
}

test('the name, logo, contacts and prices change everywhere, without a build', async ({ page, portal, request }) => {
  const name = 'Söhne & </script> Иван';
  const before = await brandImages(request);
  await portal.restart({
    name,
    logo: join(rootDir, 'e2e/support/logo.svg'),
    email: 'team@example.org',
    phone: '+49 30 000000',
    address: 'Line one\nLine two',
    founders: { frontEnd: 'Founder One' },
    prices: { basic: 2900 },
  });

  const after = await brandImages(request);
  expect(after.map((image, index) => image.equals(before[index]))).toEqual([false, false, false]);
  expect([after[2].readUInt32BE(16), after[2].readUInt32BE(20)]).toEqual([1200, 630]);

  for (const path of ['/', '/services', '/contact', '/terms-of-service', '/about']) {
    await open(page, path);
    expect(await page.content()).not.toMatch(/Brace Studio|hello@example\.com|555 010/);
  }
  await expect(page.locator('#team')).toContainText('Founder OneCo-founder · Front-end lead');
  await expect(header(page).getByRole('link', { name }).locator('img')).toHaveJSProperty('naturalWidth', 64);

  await open(page, '/services');
  await expect(page.locator('#website')).toContainText('Basic$2,900');
  const { data } = await crawl(page);
  expect(data.Organization).toMatchObject([{ name, email: 'team@example.org', address: 'Line one\nLine two' }]);
  expect(data.Service[0].offers[0].price).toBe(2900);
});

test('the colours and the redirects take a restart, and leave no default colour on a page', async ({
  page,
  portal,
}) => {
  await portal.restart({
    colours: { brand: '#7c2d12', accent: '#44403c', ink: '#1c1917' },
    redirects: { '/about-us.html': '/about#team', '/old': '/nowhere' },
  });
  expect(portal.output()).toContain('Warning: colours.accent (#44403c) has poor contrast');
  expect(portal.output()).toContain('Warning: the redirect of /old leads to /nowhere');

  await open(page, '/about-us.html?utm_source=letter');
  await expect(page).toHaveURL('/about?utm_source=letter#team');

  for (const path of ['/', '/services', '/contact', '/login']) {
    await open(page, path);
    const painted = await page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .map((element) => getComputedStyle(element))
        .flatMap(({ color, background, borderColor }) => [color, background, borderColor])
        .join(),
    );
    expect(painted).toContain('rgb(124, 45, 18)');
    expect(painted.match(/11, 107, 93|8, 82, 70|228, 243, 239|200, 241, 105|12, 26, 36/g)).toBeNull();
  }
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#1c1917');

  await expect(portal.restart({ redirects: { '/services': '/' } })).rejects.toThrow('hides the page /services');
});

test('the outside scheduler is loaded only on demand, and can be hidden again', async ({ page, portal }) => {
  const scheduler = await serve('text/html', '<h1>Pick a time</h1>');
  await portal.restart({ schedulerUrl: `${scheduler.url}/book` });
  await open(page, '/contact');
  await expect(page.getByRole('link', { name: 'Book in a new window' })).toHaveAttribute('target', '_blank');
  expect(scheduler.requests).toEqual([]);

  await page.getByRole('button', { name: 'Show available times' }).click();
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('Pick a time');
  await page.getByRole('button', { name: 'Hide available times' }).click();
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('a language change is reported to Plausible, and the privacy policy names it', async ({ page, portal }) => {
  const plausible = await serve(
    'text/javascript',
    'window.calls = plausible.q; window.domain = document.currentScript.dataset.domain',
  );
  await portal.restart({
    analytics: { provider: 'plausible', scriptUrl: `${plausible.url}/script.js`, domain: 'example.org' },
  });
  await open(page, '/privacy-policy');
  await expect(main(page)).toContainText('with Plausible');
  await chooseLanguage(page, 'Deutsch');

  await expect
    .poll(() => page.evaluate(() => [window.domain, window.calls]))
    .toEqual(['example.org', [['language_change', { props: { language: 'de', previous_language: 'en' } }]]]);
});

test('a language change is reported to gtag, which is switched off on private pages', async ({ page, portal }) => {
  await portal.restart({ analytics: { provider: 'google', measurementId: 'G-TEST' } });
  await page.route('https://www.googletagmanager.com/**', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.hasRun = true' }),
  );
  const isDisabled = () => page.evaluate(() => window['ga-disable-G-TEST']);
  await open(page, '/');
  await chooseLanguage(page, 'Español');

  await expect
    .poll(() => page.evaluate(() => [window.hasRun, ...dataLayer.at(-1)]))
    .toEqual([true, 'event', 'language_change', { language: 'es', previous_language: 'en' }]);
  expect(await isDisabled()).toBe(false);

  await header(page).getByRole('link', { name: 'Empezar' }).click();
  await expect(heading(page)).toHaveText('Cree su cuenta');
  expect(await isDisabled()).toBe(true);
});
