import { expectAccessible } from '../support/accessibility.ts';
import { demoClient, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson } from '../support/forms.ts';
import { orderPage, runningOrder } from '../support/project.ts';
import { languages, publicPages } from '../support/public-pages.ts';
import { heading, main, open } from '../support/screens.ts';

const demoDeveloper = { email: 'developer@example.com', password: 'Demo-developer-1!' };
const demoAccounts = { email: 'accounts@example.com', password: 'Demo-accounts-1!' };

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
  '/dashboard/progress?order=ORD-1008',
  '/dashboard/support',
  '/dashboard/settings',
];

async function openSettled(page, address, language) {
  await open(page, `${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
  await expect(heading(page)).toBeVisible();
  await expect(main(page).locator('[role=status][aria-label]')).toHaveCount(0);
}

for (const [language, width] of [
  ['en', 1360],
  ['bg', 360],
]) {
  test.describe(`in ${language} at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    // In one browser, which then has the scripts compiled from the page before.
    async function expectEachAccessible(page, addresses) {
      for (const address of addresses) {
        await test.step(address, async () => {
          await openSettled(page, address, language);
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
        await openSettled(page, address, language);
        if (opener) await page.locator(opener).click();
        await page.getByRole('grid').getByRole('button', { disabled: false }).last().click();
        await page.locator('fieldset').getByRole('button', { disabled: false }).last().click();
        await expectAccessible(page);
      });
    }

    test('so do a support thread, and a cancel link that has expired', async ({ page, allowErrors }) => {
      allowErrors(/status of 404/);
      await logInByApi(page, demoClient);
      const [{ id }] = await getJson(page, '/api/support-requests');

      await expectEachAccessible(page, [`/dashboard/support?request=${id}`, '/cancel-consultation?token=old']);
    });

    test('so do an open menu and an open dialog', async ({ page }) => {
      await logInByApi(page, demoClient);
      await openSettled(page, '/dashboard/orders', language);

      await page.getByRole('banner').getByRole('button').first().click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await main(page).getByRole('listitem').getByRole('button').first().click();
      await expectAccessible(page);
    });
  });
}

for (const language of languages) {
  test.describe(`a project in ${language} at 360 px`, () => {
    test.use({ viewport: { width: 360, height: 800 } });

    async function expectDialogAccessible(page, opener) {
      await opener.click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }

    test('is accessible from the dashboard to the warranty, with its forms and dialogs', async ({ page, request }) => {
      await signInAsNewClient(page);
      const { orderNumber, founder } = await runningOrder(page, request);
      const link = `staging.example.com/${'long'.repeat(30)}`;
      await founder('checklist', { titles: ['Logo', 'Texts'] });
      await founder('secrets', { label: 'Staging', value: 'x'.repeat(200) });
      await founder('messages', { message: 'Hello.' });
      await founder('deliveries', { title: 'The site', text: 'All pages.', link, isFinal: true });
      const delivery = page.getByRole('region', { name: 'The site' });
      const secrets = page.getByRole('region').filter({ hasText: 'Staging' }).filter({ hasNotText: 'The site' });

      await openSettled(page, '/dashboard', language);
      await expectAccessible(page);

      await openSettled(page, orderPage(orderNumber), language);
      await expectDialogAccessible(page, delivery.getByRole('button').first());
      await expectDialogAccessible(page, secrets.getByRole('button').nth(1));
      await expectDialogAccessible(page, secrets.getByRole('button').last());

      await page.getByRole('checkbox').first().check();
      await secrets.getByRole('button').first().click();
      await expect(secrets.getByRole('textbox')).toBeVisible();
      await delivery.getByRole('button').last().click();
      await delivery.locator('[type=submit]').click();
      await expect(delivery.getByRole('textbox')).toHaveAttribute('aria-invalid');
      await expectAccessible(page);

      await delivery.getByRole('textbox').fill('Too dark.');
      await delivery.locator('[type=submit]').click();
      await expect(delivery.getByRole('textbox')).toHaveCount(0);
      await expectAccessible(page);

      await delivery.getByRole('button').click();
      await page.getByRole('dialog').getByRole('button').last().click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expectAccessible(page);
    });

    test("and so are a technical and a billing member's pages", async ({ page, allowErrors }) => {
      // The dashboard's HTML asks for the orders before the browser knows the role.
      allowErrors(/status of 403/);
      for (const [account, addresses] of [
        [demoDeveloper, ['/dashboard', '/dashboard/orders', orderPage('ORD-1003')]],
        [demoAccounts, ['/dashboard']],
      ]) {
        await logInByApi(page, account);
        for (const address of addresses) {
          await openSettled(page, address, language);
          await expectAccessible(page);
        }
      }
    });
  });
}
