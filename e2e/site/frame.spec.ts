import { demoClient, demoFounder, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { publishedContent } from '../support/public-pages.ts';
import { header, heading, main, open } from '../support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const transparent = 'rgba(0, 0, 0, 0)';
const white = 'rgba(255, 255, 255, 0.92)';

/** Resolves once the page has seen the scroll event. */
function scrollTo(page, top) {
  return page.evaluate(
    (y) =>
      new Promise((resolve) => {
        addEventListener('scroll', () => resolve(), { once: true });
        window.scrollTo(0, y);
      }),
    top,
  );
}

test('the header is transparent over the hero, hides on the way down and returns on the way up', async ({ page }) => {
  await open(page, '/');
  await expect(header(page)).toHaveCSS('background-color', transparent);

  await scrollTo(page, 90);
  await expect(header(page)).toBeInViewport({ ratio: 1 });
  await scrollTo(page, 900);
  await expect(header(page)).not.toBeInViewport({ ratio: 0.1 });

  await scrollTo(page, 610);
  await expect(header(page)).toBeInViewport({ ratio: 1 });
  await expect(header(page)).toHaveCSS('background-color', white);
  await scrollTo(page, 590);
  await expect(header(page)).toHaveCSS('background-color', transparent);

  await open(page, '/login');
  await expect(header(page)).toHaveCSS('background-color', white);
});

test('a navigation starts at the top with the heading focused, and going back restores the position', async ({
  page,
}) => {
  await open(page, '/');
  const register = page.getByRole('contentinfo').getByRole('link', { name: 'Register' });
  await register.scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);

  await register.click();
  await expect(heading(page)).toHaveText('Create your account');
  await expect(heading(page)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
});

test('an unknown address is a real 404 inside the frame', async ({ page, allowErrors }) => {
  allowErrors(/status of 404/);
  const response = await page.goto('/dashboard/nothing-here');
  expect(response.status()).toBe(404);
  await expect(heading(page)).toHaveText('Page not found');

  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(heading(page)).toContainText('Websites built');
});

test("the footer's account links follow the session, and its year follows the clock", async ({ page }) => {
  const footer = page.getByRole('contentinfo');
  await page.clock.setFixedTime('2041-06-01');
  await open(page, '/');
  await expect(footer).toContainText(/LoginRegister.*© 2041 Brace Studio/);

  await logInByApi(page, demoClient);
  await page.reload();
  await expect(footer).toContainText('AccountDashboardOrders');
});

test('the menus work by keyboard', async ({ page }) => {
  await logInByApi(page, demoClient);
  await open(page, '/');
  const menu = page.getByRole('button', { name: 'Account: Demo' });

  await menu.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();
  await expect(menu).toHaveAttribute('aria-expanded', 'false');

  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Welcome back, Demo');
});

test('on a phone, one menu holds the links, the languages and the account', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/');
  const menu = page.getByRole('navigation', { name: 'Menu' });

  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(menu.getByRole('link')).toHaveText([
    'Home',
    'Services',
    ...publishedContent().indexLabels,
    'About',
    'Contact',
    'English',
    'Español',
    'Deutsch',
    'Български',
    'Login',
    'Register',
  ]);

  await menu.getByRole('link', { name: 'Register' }).click();
  await expect(heading(page)).toHaveText('Create your account');
  await expect(menu).toBeHidden();
});

test("on a phone, the portal's menu, the office's tabs and the footer are compact and show every link", async ({
  page,
}) => {
  async function expectCompact(part, maxHeight, linkCount) {
    await expect(part.getByRole('link')).toHaveCount(linkCount);
    await page.evaluate(() => document.fonts.ready);
    expect((await part.boundingBox()).height).toBeLessThanOrEqual(maxHeight);
    for (const link of await part.getByRole('link').all()) await link.click({ trial: true });
  }

  await page.setViewportSize({ width: 360, height: 740 });
  await logInByApi(page, demoFounder);
  for (const language of ['en', 'bg']) {
    await open(page, `/dashboard?lang=${language}`);
    await expectCompact(page.locator('nav:has(+ main)'), 100, 8);
    await open(page, `/office?lang=${language}`);
    await expectCompact(main(page).getByRole('navigation'), 100, 9);
    await expectCompact(page.getByRole('contentinfo'), 380, 11 + publishedContent().indexLabels.length);
  }
});
