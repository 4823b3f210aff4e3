import { expectAccessible } from '../support/accessibility.ts';
import { demoFounder, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { heading, main } from '../support/screens.ts';

async function expectSettledAndAccessible(page) {
  await expect(heading(page)).toBeVisible();
  await expect(main(page).locator('[role=status][aria-label]')).toHaveCount(0);
  await expectAccessible(page);
}

for (const [language, width] of [
  ['en', 1360],
  ['bg', 360],
]) {
  test.describe(`in ${language} at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    test('each list of the office, a record of each kind and a dialog are accessible', async ({ page }) => {
      test.slow();
      await logInByApi(page, demoFounder);
      // The oldest is the demo's own, whatever other tests have added.
      const oldest = async (list) => (await (await page.request.get(`/api/staff/${list}?limit=1000`)).json()).at(-1).id;
      const addresses = [
        ...['', '/enquiries', '/orders', '/support', '/calendar', '/clients', '/audit'].map((path) => `${path}?`),
        `/enquiries?id=${await oldest('enquiries')}&`,
        `/support?request=${await oldest('support-requests')}&`,
        `/clients?id=${await oldest('clients')}&`,
        `/held-mail/${await oldest('held-mail')}?`,
        '/orders?order=ORD-1002&',
      ];

      for (const address of addresses) {
        await page.goto(`/office${address}lang=${language}`);
        await test.step(address, () => expectSettledAndAccessible(page));
      }
      await main(page).getByRole('button').first().click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
    });
  });
}
