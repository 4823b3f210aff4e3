import { signInAsNewClient } from '../support/accounts.ts';
import { expect, headline, test } from '../support/release-fixtures.ts';
import { fillWebsiteOrder, header, heading, hydrated, open, submitButton } from '../support/screens.ts';

test('with ASSET_URL each package comes from an origin of its own, under the same policy and hashes', async ({
  page,
  portal,
  founder,
}) => {
  await portal.restart({}, { ASSET_URL: `http://{package}.localhost:${portal.port}` });
  founder.edit(...headline('Websites fetched by people'));
  await founder.portal('release mf-marketing');
  // A header of our own would make each request to another origin ask for permission first.
  await page.context().setExtraHTTPHeaders({});
  const hosts = new Set();
  page.on('request', (request) => request.url().includes('/_mf/') && hosts.add(new URL(request.url()).hostname));

  const response = await page.goto('/');
  await hydrated(page);
  await header(page).getByRole('link', { name: 'Login' }).click();

  await expect(submitButton(page)).toBeEnabled();
  expect([...hosts].sort()).toEqual(['mf-auth.localhost', 'mf-marketing.localhost', 'shell.localhost']);
  expect(response.headers()['content-security-policy']).not.toMatch(/\*|unsafe/);
  await expect(page.locator('link[rel=stylesheet]:not([integrity])')).toHaveCount(0);
  expect(
    await page.evaluate(() =>
      [...document.fonts].some(({ family, status }) => family.includes('Variable') && status === 'loaded'),
    ),
  ).toBe(true);
});

test('new remotes go live with no change to the shell, and each keeps its own "title"', async ({ page, founder }) => {
  const { shell } = (await founder.releases()).live.packages;
  for (const name of ['blog', 'case-studies']) await founder.succeed(['npm', 'run', 'new-remote', name]);
  // `npm test` has checked the other packages' types.
  const { stdout: projects } = await founder.succeed(['npm', 'run', 'typecheck', '--', '--dry']);
  expect(projects).toMatch(/mf-blog.*mf-case-studies/s);
  await founder.succeed(['npm', 'run', 'typecheck', '--', 'mf-blog', 'mf-case-studies']);

  await founder.portal('release mf-blog mf-case-studies');

  await open(page, '/blog');
  await page.getByRole('link', { name: 'Case studies' }).click();
  await expect(heading(page)).toHaveText('Case studies');
  await page.goBack();
  await expect(heading(page)).toHaveText('Blog');
  expect((await founder.releases()).live.packages.shell).toBe(shell);
});

test("a remote that is built against another React patch runs on the shell's copy", async ({ page, founder }) => {
  founder.edit('mf-orders/package.json', '"react": "catalog:"', '"react": "19.3.0"');
  await founder.succeed(['npx', '--yes', 'pnpm@12.30.1', 'install', '--no-frozen-lockfile']);
  const before = (await founder.releases()).live.packages['mf-orders'];

  await founder.portal('release mf-orders');

  expect((await founder.releases()).live.packages['mf-orders']).not.toBe(before);
  await signInAsNewClient(page);
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'One React');
  await submitButton(page).click();
  await expect(heading(page)).toHaveText('One React');
});
