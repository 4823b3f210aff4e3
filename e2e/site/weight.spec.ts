import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { budgets, weighEntries, weighPage } from '../support/page-weight.ts';
import { languages, lightPages } from '../support/public-pages.ts';
import { header, heading, main, open } from '../support/screens.ts';

test('each public page but contact keeps to its budgets, in each language', async ({ portal }) => {
  for (const address of lightPages.flatMap((path) => languages.map((code) => `${path}?lang=${code}`))) {
    const { script, html } = await weighPage(portal.url + address);
    expect(script, `the JavaScript of ${address}`).toBeLessThanOrEqual(budgets.script);
    expect(html, `the HTML of ${address}`).toBeLessThanOrEqual(budgets.html);
  }
});

test("each remote's entry keeps to its budget", async ({ portal }) => {
  const entries = Object.entries(await weighEntries(portal.url));

  expect(entries.map(([name]) => name)).toContain('mf-marketing');
  for (const [name, size] of entries) expect(size, name).toBeLessThanOrEqual(budgets.entry);
});

test('the words that the home page leaves out are fetched only for a page that shows them', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/mf-marketing/words') && fetched.push(request.url()));
  const answer = await page.request.get('/');
  expect(await answer.text()).not.toContain('gross negligence');

  await open(page, '/');
  await header(page).getByRole('link', { name: 'Services' }).click();
  await expect(page.locator('#security')).toBeVisible();
  expect(fetched).toEqual([]);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms of Service' }).press('Enter');
  await expect(main(page)).toContainText('gross negligence');
  await header(page).getByRole('link', { name: 'Contact' }).click();
  await main(page).getByRole('button', { name: 'Send message' }).click();
  await expect(main(page)).toContainText('This field is required');
  expect(fetched).toHaveLength(1);
});

for (const intent of ['hover', 'focus']) {
  test(`a ${intent} on a link loads its page's code and words, which the click does not fetch again`, async ({
    page,
  }) => {
    await open(page, '/');
    const link = header(page).getByRole('link', { name: 'Login' });
    const fetched = [/login-page.*\.js/, /words/].map((file) =>
      page.waitForResponse((response) => response.url().includes('/mf-auth/') && file.test(response.url())),
    );
    await link[intent]();
    await Promise.all(fetched);

    await page.route(/mf-auth\/(entry|login-page|words)/, (route) => route.abort());
    await link.press('Enter');
    await expect(heading(page)).toHaveText('Log in to your account');
  });
}

test("the dashboard's data is asked for before any script has arrived, and only once", async ({ page }) => {
  await logInByApi(page, demoClient);
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const heldShell = new Promise((resolve) => page.route('**/_mf/shell/entry.*.js', resolve));

  await page.goto('/dashboard', { waitUntil: 'commit' });
  await expect.poll(() => asked).toEqual(expect.arrayContaining(['/auth/me', '/orders']));
  await (await heldShell).continue();

  await expect(main(page)).toContainText('Earlier project');
  expect(asked.filter((path) => path === '/orders')).toHaveLength(1);
});
