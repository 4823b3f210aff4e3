import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { namedFiles } from '../support/page-weight.ts';
import { chooseLanguage, header, heading, logIn, main, open, sidebar } from '../support/screens.ts';

const remoteFailure = [/ERR_FAILED/, /^mf-orders \w+ failed/];

test('home fetches exactly the files that its HTML names, once each, and nothing of the other remotes', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('http') && fetched.push(new URL(request.url()).pathname));
  const html = await (await page.request.get('/')).text();
  const named = namedFiles(html);

  await open(page, '/');
  await page.waitForLoadState('networkidle');

  expect(fetched.filter((path) => !path.startsWith('/brand/')).sort()).toEqual(['/', ...named].sort());
  expect(new Set(named.map((path) => path.split('/')[2]))).toEqual(new Set(['shell', 'mf-marketing']));
});

test('with mf-orders blocked the rest works, and a retry brings it back without a reload', async ({
  page,
  allowErrors,
}) => {
  allowErrors(...remoteFailure);
  await page.route('**/_mf/mf-orders/**', (route) => route.abort());
  await open(page, '/');
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));

  await header(page).getByRole('link', { name: 'Login' }).click();
  await logIn(page, demoClient);
  await expect(main(page)).toContainText('Customer API review');

  await sidebar(page).getByRole('link', { name: 'Orders' }).click();
  await expect(heading(page)).toHaveText('This page could not be loaded');
  await chooseLanguage(page, 'Deutsch');
  await expect(heading(page)).toHaveText('Diese Seite konnte nicht geladen werden');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Erneut versuchen' }).click();
  await expect(heading(page)).toHaveText('Auftragsübersicht');
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});

for (const file of ['entry.*.js', 'history-page.*.js', 'history-page.*.css', '*.*']) {
  test(`a deep link whose ${file} fails recovers on a retry`, async ({ page, allowErrors }) => {
    allowErrors(...remoteFailure);
    await logInByApi(page, demoClient);
    await page.route(`**/_mf/mf-orders/${file}`, (route) => route.abort());
    await page.goto('/dashboard/orders');
    await expect(heading(page)).toHaveText('This page could not be loaded');

    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(main(page)).toContainText('Customer API review');
  });
}

test('one retry brings back all the rows and cards of a remote that was down', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/, /Failed to load script .*mf-billing/);
  await logInByApi(page, demoClient);
  await page.route('**/_mf/mf-billing/*', (route) => route.abort());
  await open(page, '/dashboard');
  const retries = page.getByRole('button', { name: 'Try again' });
  await expect(retries).toHaveCount(4);

  await page.unrouteAll();
  await retries.first().click();

  await expect(main(page).getByRole('link', { name: 'View invoice' })).toBeVisible();
  await expect(main(page)).toContainText('Your hours');
  await expect(retries).toHaveCount(0);
});

for (const file of ['entry.*.js', 'history-page.*.js', 'history-page.*.css']) {
  test(`${file} that never arrives gives way to the fallback, and the retry does not queue behind it`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(...remoteFailure);
    await logInByApi(page, demoClient);
    await page.clock.install();
    await open(page, '/dashboard');
    const hung = new Promise((resolve) => page.route(`**/_mf/mf-orders/${file}`, resolve));

    await sidebar(page).getByRole('link', { name: 'Orders' }).click();
    await hung;
    await page.clock.runFor(8000);
    await expect(heading(page)).toHaveText('This page could not be loaded');

    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(heading(page)).toHaveText('Order history');
  });
}

test('a prerendered page is shown, styled, while its remote is silent, and then falls back', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/^mf-auth \w+ failed/);
  await page.route('**/_mf/mf-auth/**', () => undefined);
  await page.goto('/login', { waitUntil: 'domcontentloaded' });

  await expect(page.getByLabel('Email')).toHaveCSS('border-radius', '10px');
  await expect(heading(page)).toHaveText('This page could not be loaded');
  await header(page).getByRole('link', { name: 'Home' }).click();
  await expect(heading(page)).toContainText('Websites built');
});

test('a file that does not match its hash is not run', async ({ page, allowErrors }) => {
  allowErrors(/integrity/, ...remoteFailure);
  await logInByApi(page, demoClient);
  await page.route('**/_mf/mf-orders/entry.*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.hasRun = true' }),
  );
  await page.goto('/dashboard/orders');

  await expect(heading(page)).toHaveText('This page could not be loaded');
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});

test("visiting every remote leaves home's styles unchanged", async ({ page }) => {
  const stylesOfHome = () =>
    main(page).evaluate((element) =>
      [...element.querySelectorAll('*')].map((each) => {
        const { color, background, font, padding, margin, border, display, width } = getComputedStyle(each);
        return [color, background, font, padding, margin, border, display, width].join();
      }),
    );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/');
  await page.evaluate(() => document.fonts.ready);
  const before = await stylesOfHome();

  await header(page).getByRole('link', { name: 'Login' }).click();
  await logIn(page, demoClient);
  await sidebar(page).getByRole('link', { name: 'New order' }).click();
  await expect(heading(page)).toHaveText('Order a service');
  await header(page).getByRole('link', { name: 'Home' }).click();
  await expect(heading(page)).toContainText('Websites built');

  expect(await stylesOfHome()).toEqual(before);
});
