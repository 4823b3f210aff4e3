import { expectAccessible } from '../support/accessibility.ts';
import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { publicPages } from '../support/public-pages.ts';
import { heading, main, open } from '../support/screens.ts';

const accountPages = [
  '/login',
  '/register',
  '/forgot-password',
  '/verify-reset-code?email=ana@example.com',
  '/reset-password?email=ana@example.com&code=012345',
  '/confirm-email?token=abc',
];
const portalPages = [
  '/dashboard',
  '/dashboard/orders',
  '/dashboard/new-order',
  '/dashboard/progress?order=ORD-1002',
  '/dashboard/progress?order=ORD-1003',
  '/dashboard/support',
  '/dashboard/settings',
];

for (const [language, width] of [
  ['en', 1360],
  ['bg', 360],
]) {
  test.describe(`in ${language} at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    async function openSettled(page, address) {
      await open(page, `${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
      await expect(heading(page)).toBeVisible();
      await expect(main(page).locator('[role=status][aria-label]')).toHaveCount(0);
    }

    // In one browser, which then has the scripts compiled from the page before.
    async function expectEachAccessible(page, addresses) {
      for (const address of addresses) {
        await test.step(address, async () => {
          await openSettled(page, address);
          await expectAccessible(page);
        });
      }
    }

    test('the public pages meet WCAG 2.2 AA and do not scroll sideways', async ({ page }) => {
      await expectEachAccessible(page, [...Object.keys(publicPages), '/search?q=web']);
    });

    test('so do the pages for accounts', async ({ page }) => {
      await expectEachAccessible(page, accountPages);
    });

    test("so do the portal's pages", async ({ page }) => {
      await logInByApi(page, demoClient);
      await expectEachAccessible(page, portalPages);
    });

    for (const [address, opener] of [['/dashboard/meetings'], ['/contact', '#consultation [aria-expanded]']]) {
      test(`so does the calendar of ${address}, with a time chosen`, async ({ page }) => {
        await logInByApi(page, demoClient);
        await openSettled(page, address);
        if (opener) await page.locator(opener).click();
        await page.getByRole('grid').getByRole('button', { disabled: false }).last().click();
        await page.locator('fieldset').getByRole('button', { disabled: false }).last().click();
        await expectAccessible(page);
      });
    }

    test('so do a support thread, and a cancel link that has expired', async ({ page, allowErrors }) => {
      allowErrors(/status of 404/);
      await logInByApi(page, demoClient);
      const [{ id }] = await (await page.request.get('/api/support-requests')).json();

      await expectEachAccessible(page, [`/dashboard/support?request=${id}`, '/cancel-consultation?token=old']);
    });

    test('so do an open menu and an open dialog', async ({ page }) => {
      await logInByApi(page, demoClient);
      await openSettled(page, '/dashboard/orders');

      await page.getByRole('banner').getByRole('button').first().click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await main(page).getByRole('listitem').getByRole('button').first().click();
      await expectAccessible(page);
    });
  });
}
