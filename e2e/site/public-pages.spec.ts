import { demoClient, logInByApi, registerByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { crawl, languages, publicPages, publishedContent } from '../support/public-pages.ts';
import { header, heading, logIn, main, open } from '../support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

test('after each navigation in the browser, the head is exactly that of the served page', async ({
  page,
  browser,
  portal,
}) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await open(page, '/login');

  for (const path of Object.keys(publicPages).reverse()) {
    await page.getByRole('contentinfo').locator(`a[href^="${path}"]`).first().click();
    await plain.goto(portal.url + path);
    await expect.poll(() => crawl(page)).toEqual(await crawl(plain));
  }
  await plain.close();
});

for (const language of languages) {
  test(`every page hydrates in ${language} without an error, and contacts no third party`, { tag: '@slow' }, async ({
    page,
    portal,
  }) => {
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));

    for (const path of Object.keys(publicPages)) {
      await open(page, `${path}?lang=${language}`);
      expect((await crawl(page)).tags.title).toHaveLength(1);
    }
    expect([...origins]).toEqual([portal.url]);
  });
}

test("a service's anchor lands below the fixed header: from home, from the hero, and cold", async ({ page }) => {
  await open(page, '/');
  const headerHeight = (await header(page).boundingBox()).height;

  await page.getByRole('link', { name: 'See tiers: Penetration testing' }).click();
  await expect(page.locator('#security')).toBeFocused();
  expect(await topOf(page.locator('#security'))).toBe(headerHeight);

  await main(page).getByRole('link', { name: 'Website development' }).click();
  await expect(page.locator('#website')).toBeFocused();
  expect(await topOf(page.locator('#website'))).toBe(headerHeight);

  await open(page, '/services?lang=bg#support');
  await expect.poll(() => topOf(page.locator('#support'))).toBe(headerHeight);
});

test('the tiers show the catalogue, and ordering one leads through login to a prepared form', async ({ page }) => {
  const account = await registerByApi(page);
  await open(page, '/services');
  await expect(page.locator('#website')).toContainText(/Basic\$2,500.*StandardMost popular\$5,000.*Premium\$10,000\+/);
  await expect(page.locator('#support')).toContainText(/\$500\/month.*\$900\/month.*\$1,600\/month.*\$150\/hour/);
  await expect(page.locator('#process').getByRole('listitem')).toHaveCount(4);

  await page.getByRole('link', { name: 'Order: Network test' }).click();
  await logIn(page, account);
  await expect(page.getByLabel('Service type')).toHaveValue('pentest');
  await expect(page.getByLabel('Tier')).toHaveValue('network');
});

test("the services' call to action leads visitors to register, and clients to contact", async ({ page }) => {
  await open(page, '/services');
  await expect(main(page).getByRole('link').last()).toHaveAttribute('href', '/register');

  await logInByApi(page, demoClient);
  await page.reload();
  await expect(main(page).getByRole('link').last()).toHaveAttribute('href', '/contact');
});

test('about shows the founders by role, and how to reach them', async ({ page }) => {
  await open(page, '/about');

  await expect(page.locator('#team').getByRole('heading', { level: 3 })).toHaveText([
    'Front-end lead',
    'Back-end lead',
  ]);
  await expect(page.getByRole('link', { name: 'hello@example.com' })).toHaveAttribute(
    'href',
    'mailto:hello@example.com',
  );
  await main(page).getByRole('link', { name: 'See services' }).click();
  await expect(page).toHaveURL('/services');
});

test.describe('west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('the terms keep their date, and state the figures in bold', async ({ page }) => {
    await open(page, '/terms-of-service');

    await expect(main(page)).toContainText('Last updated: December 31, 2026');
    await expect(page.locator('#payment strong')).toHaveText(['50% deposit', '30 days', '1.5% per month']);
    await expect(page.locator('#acceptance')).toContainText(/5\.1 .*7 business days.*5\.2 .*30 days/);
  });

  test('the terms and the services state the rules for unused and extra hours', async ({ page }) => {
    for (const address of ['/terms-of-service', '/services']) {
      await open(page, address);
      await expect(main(page)).toContainText(
        /Unused hours lapse.*Extra (hours|time) costs? the tier’s own .*by the minute/,
      );
    }
  });
});

test('the privacy policy names no third party that the site does not use', async ({ page }) => {
  await open(page, '/privacy-policy');

  await expect(main(page)).toContainText(/We use no analytics or tracking.*not for children under 13/);
  await expect(main(page)).not.toContainText(/Google|Plausible|booking calendar/);
});

test('the search finds a passage in the current language and leads to it', async ({ page }) => {
  await open(page, '/search?lang=es&q=CUANTO+cuesta+sitio');
  await expect(page.getByRole('searchbox')).toHaveValue('CUANTO cuesta sitio');

  await main(page).getByRole('link', { name: '¿Cuánto cuesta un sitio web?' }).click();
  await expect(page).toHaveURL('/contact#faq-cost');
  await expect(page.getByText('Hasta 5 páginas, 2500')).toBeInViewport();
});

test('the search says when it finds nothing, and shows the query as text', async ({ page }) => {
  await open(page, '/search');
  await expect(main(page).getByRole('listitem')).toHaveCount(6 + publishedContent().indexLabels.length);

  await page.getByRole('searchbox').fill('<b>zebra</b> {{agency}}');
  await page.keyboard.press('Enter');
  await expect(main(page)).toContainText('Results for “<b>zebra</b> {{agency}}”: 0');
  await expect(main(page)).toContainText('Nothing found');
});

test('content below the fold slides in when it is scrolled to, unless the visitor wants no motion', async ({
  page,
}) => {
  const points = main(page)
    .getByRole('listitem')
    .filter({ hasText: /No hand-offs|Security from|Nothing hidden/ });
  await open(page, '/');
  await expect(heading(page)).toHaveCSS('opacity', '1');
  await expect(points.first()).toHaveCSS('opacity', '0');
  const timings = await points.evaluateAll((items) => items.map((item) => item.getAnimations()[0].effect.getTiming()));
  expect(timings).toMatchObject([0, 150, 300].map((delay) => ({ delay, duration: 800 })));

  await points.last().scrollIntoViewIfNeeded();
  await expect(points.last()).toHaveCSS('opacity', '1');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/about');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('"Book a free call" lands on the open calendar, also on a full load, and it can still be hidden', async ({
  page,
}) => {
  await open(page, '/');
  await page.getByRole('link', { name: 'Book a free call' }).click();
  await expect(page.getByRole('grid')).toBeInViewport();

  await page.goto('about:blank');
  await open(page, '/contact#consultation');
  await expect(page.getByRole('grid')).toBeInViewport();
  await page.getByRole('button', { name: 'Hide available times' }).click();
  await expect(page.getByRole('grid')).toBeHidden();
});

test.describe('with an outside scheduler', { tag: '@slow' }, () => {
  test.use({ ownPortal: { siteConfig: { schedulerUrl: 'https://scheduler.test/book' } } });

  test('"Book a free call" lands on its button, and loads nothing from the provider', async ({ page }) => {
    await open(page, '/');
    await page.getByRole('link', { name: 'Book a free call' }).click();

    await expect(page.locator('#consultation')).toBeFocused();
    await expect(page.getByRole('button', { name: 'Show available times' })).toBeInViewport();
    await expect(page.locator('iframe')).toHaveCount(0);
  });
});
