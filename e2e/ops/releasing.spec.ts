import { orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { deployApi } from '../support/api-client.ts';
import { builtVersions } from '../support/checkout.ts';
import { button } from '../support/office.ts';
import { startProgram } from '../support/processes.ts';
import { orderPage } from '../support/project.ts';
import { expect, headline, orderTitle, test } from '../support/release-fixtures.ts';
import { fillWebsiteOrder, header, heading, hydrated, main, open, sidebar, submitButton } from '../support/screens.ts';
import { testOrder } from '../support/security.ts';

const homeText = async (request) => (await request.get('/')).text();

test('billing passes the gate alone, and is rolled back alone', async ({ page, founder }) => {
  founder.edit('mf-billing/src/locales/en.json', '"No invoices yet"', '"Nothing billed so far"');
  const before = (await founder.releases()).live.packages;

  await founder.portal('release mf-billing');

  await signInAsNewClient(page);
  await page.goto('/dashboard/invoices');
  await expect(main(page)).toContainText('Nothing billed so far');
  await founder.portal('rollback mf-billing');
  expect((await founder.releases()).live.packages).toEqual(before);
});

test('security passes the gate alone, and is rolled back alone', async ({ page, founder }) => {
  const before = (await founder.releases()).live.packages;
  founder.edit('mf-security/src/locales/en.json', '"Set the rules"', '"Name the rules"');
  await founder.portal('release mf-security');
  await signInAsNewClient(page);
  await page.goto(orderPage(await orderByApi(page, testOrder)));
  await expect(button(page, 'Name the rules')).toBeVisible();

  await founder.portal('rollback mf-security');
  expect((await founder.releases()).live.packages).toEqual(before);
});

test('marketing and orders are released and rolled back alone, while a client is placing an order', async ({
  page,
  context,
  portal,
  founder,
}) => {
  await signInAsNewClient(page);
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'Half typed');
  await page.evaluate(() => Object.assign(window, { isOldTab: true }));
  const visitor = await context.newPage();
  await open(visitor, '/');
  const before = (await founder.releases()).live.packages;

  founder.edit(...headline('Websites released by people'));
  founder.edit(...orderTitle('All your orders'));
  const { output } = await founder.portal('release mf-marketing');
  expect(output.match(/^Building .*/gm)).toEqual(['Building mf-marketing']);
  expect(output).toMatch(
    /^Size of mf-marketing: entry \d+\.\d KB \([+-]?0\.\d\), all files \d+\.\d KB \([+-]?0\.\d\)$/m,
  );
  expect((await founder.releases()).live.packages).toEqual({
    ...before,
    'mf-marketing': builtVersions(founder.dir)['mf-marketing'],
  });
  await visitor.reload();
  await expect(heading(visitor)).toContainText('Websites released by');
  await founder.portal('release mf-orders --skip-browser-check');

  await test.step('the old tab opens a screen that it has not seen, and keeps what was typed', async () => {
    const asked = page.waitForResponse('/api/release');
    await sidebar(page).getByRole('link', { name: 'Orders' }).click();
    await asked;
    await expect(heading(page)).toHaveText('Order history');
    await page.goBack();
    await expect(page.getByLabel('Project')).toHaveValue('Half typed');
    expect(await page.evaluate(() => window.isOldTab)).toBe(true);
  });

  await test.step('it moves to the new release at the navigation after the form is sent', async () => {
    const reloaded = page.waitForEvent('load');
    await submitButton(page).click();
    await reloaded;
    await expect(main(page)).toContainText('Your order has been placed');
    await page.getByRole('link', { name: 'Back to orders' }).click();
    await expect(heading(page)).toHaveText('All your orders');
  });

  await founder.portal('rollback mf-marketing');
  await visitor.reload();
  await expect(heading(visitor)).toContainText('Websites built by');

  // What a tab is still fetching would fail while the portal is down.
  await visitor.close();
  await page.goto('about:blank');
  await portal.restart();
  expect(portal.output()).toContain('portal release mf-orders');
  await page.goto('/dashboard/orders');
  await expect(heading(page)).toHaveText('All your orders');
  expect((await founder.portal('releases')).output).toMatch(
    /rollback.*mf-marketing.*release.*mf-orders.*release.*mf-marketing/s,
  );
});

test("Monday's preview has a badge, and promoting it keeps Tuesday's release", async ({ page, request, founder }) => {
  founder.edit(...headline('Websites previewed by people'));
  const [, id, link] = /Preview (\w+),.*\n\s+(\S+)/.exec(
    (await founder.portal('release mf-marketing --preview')).output,
  );

  await page.goto(link);
  await hydrated(page);
  await expect(heading(page)).toContainText('Websites previewed by');
  await header(page).getByRole('link', { name: 'About' }).click();
  await expect(page.getByRole('complementary')).toContainText('Preview');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  expect(await homeText(request)).toContain('Websites built by');
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(heading(page)).toContainText('Websites built by');

  founder.edit(...orderTitle('Tuesday'));
  await founder.portal('release mf-orders --skip-browser-check');
  await founder.portal(`promote ${id}`);

  expect(await homeText(request)).toContain('Websites previewed by');
  expect((await founder.releases()).live.packages['mf-orders']).toBe(builtVersions(founder.dir)['mf-orders']);
});

test('two founders release at once from another machine, each only what their token covers', async ({
  portal,
  request,
  founder,
}) => {
  const tokenFor = async (name) => (await founder.portal(`token create ${name}`)).stdout.trim();
  const [marketing, orders] = [await tokenFor('mf-marketing'), await tokenFor('mf-orders')];
  const elsewhere = (DEPLOY_TOKEN) => ({ DEPLOY_TOKEN, DATA_DIR: 'unused' });
  founder.edit(...headline('Websites shipped by people'));
  founder.edit(...orderTitle('Shipped'));

  await Promise.all(
    [marketing, orders].map((token) => founder.portal(`release --changed --to ${portal.url}`, elsewhere(token))),
  );

  const { history } = await founder.releases();
  expect(
    history
      .slice(0, 2)
      .flatMap(({ changes }) => Object.keys(changes))
      .sort(),
  ).toEqual(['mf-marketing', 'mf-orders']);
  expect(await homeText(request)).toContain('Websites shipped by');
  expect(
    (await founder.portal(`release --changed --to ${portal.url}`, elsewhere(`${marketing},${orders}`))).output,
  ).toContain('Nothing has changed');

  const rollback = () => founder.tryPortal(`rollback mf-orders --to ${portal.url}`, elsewhere(marketing));
  expect(await rollback()).toMatchObject({ code: 1, output: expect.stringContaining('not for mf-orders') });
  await founder.portal(`token revoke ${(await founder.portal('token list')).stdout.split(' ')[0]}`);
  expect((await rollback()).output).toContain('unknown or revoked');
});

test('a killed release changes nothing, and the next one works', async ({ request, founder }) => {
  const before = await founder.releases();
  founder.edit(...headline('Websites interrupted by people'));

  const release = await startProgram(founder.command('release mf-marketing'), {
    cwd: founder.dir,
    env: founder.env,
    ready: /Checking/,
  });
  await release.stop('SIGKILL');

  expect(await founder.releases()).toEqual(before);
  await founder.portal('release mf-marketing --skip-browser-check');
  expect(await homeText(request)).toContain('Websites interrupted by');
});

test('no request fails, and no page mixes versions, across 20 switches under constant browsing', async ({
  context,
  portal,
  founder,
}) => {
  const failures = [];
  const seen = [];
  context.on('response', (response) => response.status() >= 400 && failures.push(response.url()));
  context.on(
    'requestfailed',
    (request) => request.failure().errorText !== 'net::ERR_ABORTED' && failures.push(request.url()),
  );
  founder.edit(...headline('Websites switched by people'));
  founder.edit(
    'mf-marketing/src/home/home-page.tsx',
    'to="/services" variant="accent"',
    'to="/services" variant="accent" title="switched"',
  );

  await founder.succeed(['npm', 'run', 'build', '--', 'mf-marketing']);
  const deploy = await deployApi(portal, 'mf-marketing');
  const packages = { 'mf-marketing': builtVersions(founder.dir)['mf-marketing'] };
  const visitorSees = (versions) => expect.poll(() => seen.at(-1), { timeout: 90_000 }).toBe(versions);

  async function switchBackAndForth() {
    await founder.portal('release mf-marketing --skip-browser-check');
    await visitorSees('true,true');
    await founder.portal('rollback mf-marketing');
    await visitorSees('false,false');

    for (let round = 1; round < 10; round += 1) {
      const { id } = await deploy.preview({ packages, commit: '', isListed: false, actor: 'Max' });
      await deploy.switchTo(id, 'release', 'Max');
      await visitorSees('true,true');
      await deploy.rollBack('mf-marketing', 'Max');
      await visitorSees('false,false');
    }
  }

  let isSwitching = true;
  const switches = switchBackAndForth().finally(() => {
    isSwitching = false;
  });

  while (isSwitching) {
    // A tab of its own, since the last one may be reloading into a newer release.
    const page = await context.newPage();
    await open(page, '/');
    seen.push(
      await page.evaluate(() =>
        [
          document.querySelector('h1').textContent.includes('switched'),
          Boolean(document.querySelector('[title=switched]')),
        ].join(),
      ),
    );
    await header(page).getByRole('link', { name: 'Services' }).click();
    await expect(heading(page)).toContainText('Build it, test it');
    await page.close();
  }
  await switches;

  expect(failures).toEqual([]);
  expect([...new Set(seen)].sort()).toEqual(['false,false', 'true,true']);
});
