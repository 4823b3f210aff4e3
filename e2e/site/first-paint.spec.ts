import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { region } from '../support/office.ts';
import { waitingRows } from '../support/project.ts';
import { heading, hydrated, main } from '../support/screens.ts';

const shellScript = /\/_mf\/shell\/entry\.\w+\.js$/;

async function stopTimers(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}

/** As a background tab or an older browser does. */
function reportNoPaint(page) {
  return page.addInitScript(() => {
    PerformanceObserver.prototype.observe = () => undefined;
  });
}

test('a public page asks for its scripts once it is painted', async ({ page }) => {
  await stopTimers(page);
  const asked = page.waitForRequest(shellScript);

  await page.goto('/services');

  expect((await (await asked).response()).status()).toBe(200);
});

test('a public page holds its scripts back for half a second at most', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await reportNoPaint(page);
  await stopTimers(page);

  await page.goto('/services');
  await expect(heading(page)).toBeVisible();
  expect(scripts).toEqual([]);

  const asked = page.waitForRequest(shellScript);
  await page.clock.runFor(500);
  await asked;
  await page.clock.resume();
  await hydrated(page);
});

test('the login form waits for no paint', async ({ page }) => {
  await reportNoPaint(page);
  await stopTimers(page);
  const asked = page.waitForRequest(shellScript);

  await page.goto('/login');

  expect((await (await asked).response()).status()).toBe(200);
});

test.describe('a cold dashboard on a phone', () => {
  test.use({ viewport: { width: 412, height: 823 } });

  test("starts every remote's calls before any code has run, and keeps room for its menu", async ({ page }) => {
    await logInByApi(page, demoClient);
    const held = new Promise((resolve) => page.route(shellScript, resolve));
    const calls = ['/api/waiting', '/api/tests/waiting', '/api/invoices?status=open', '/api/retainers'];
    const answers = calls.map((call) => page.waitForResponse((response) => response.url().endsWith(call)));

    await page.goto('/dashboard', { waitUntil: 'commit' });
    for (const answer of await Promise.all(answers)) expect(answer.status()).toBe(200);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    const before = await main(page).boundingBox();
    await (await held).continue();

    await expect(heading(page)).toHaveText('Welcome back, Demo');
    expect((await main(page).boundingBox()).y).toBe(before.y);
  });

  test("leaves the line to the shell, and then fetches each filling's files once", async ({ page }) => {
    await logInByApi(page, demoClient);
    const fetched = [];
    page.on('request', (request) => /_mf\/mf-(billing|security)/.test(request.url()) && fetched.push(request.url()));
    const held = new Promise((resolve) => page.route(shellScript, resolve));
    const lastCall = page.waitForResponse('/api/retainers');

    await page.goto('/dashboard', { waitUntil: 'commit' });
    await lastCall;
    expect(fetched).toEqual([]);

    await (await held).continue();
    await expect(page.getByText('Pay $1,750.00')).toBeVisible();
    await expect(page.getByText('Critical finding F-1 is open')).toBeVisible();
    expect(fetched).toEqual([...new Set(fetched)]);
  });

  test('hides what a late row would push down', async ({ page }) => {
    await logInByApi(page, demoClient);
    // The page's patience is a timer of one second.
    await page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms, ...rest) => (ms === 1000 ? 0 : setTimeout(run, ms, ...rest));
    });
    const held = new Promise((resolve) => page.route('/api/tests/waiting', resolve));
    await page.goto('/dashboard');
    const invoice = page.getByText('Pay $1,750.00');

    await expect(waitingRows(page).first()).toBeVisible();
    await expect(invoice).toBeAttached();
    await expect(invoice).toBeHidden();
    await expect(region(page, 'Recent orders')).toBeHidden();

    await (await held).continue();
    await expect(invoice).toBeVisible();
    await expect(region(page, 'Recent orders')).toBeVisible();
  });
});
