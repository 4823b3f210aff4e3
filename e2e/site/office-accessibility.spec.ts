import { expectAccessible, pageChecker } from '../support/accessibility.ts';
import { demoFounder, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson } from '../support/forms.ts';
import { main } from '../support/screens.ts';

for (const [language, width] of [
  ['en', 1360],
  ['bg', 360],
]) {
  test.describe(`in ${language} at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });
    const check = pageChecker(language);

    test('each list of the office, a record of each kind and a dialog are accessible', async ({ page }) => {
      test.slow();
      await logInByApi(page, demoFounder);
      // The oldest is the demo's own, whatever other tests have added.
      const oldest = async (list) => (await getJson(page, `/api/staff/${list}?limit=1000`)).at(-1).id;
      const addresses = [
        '',
        '/enquiries',
        '/orders',
        '/support',
        '/calendar',
        '/clients',
        '/audit',
        `/enquiries?id=${await oldest('enquiries')}`,
        `/support?request=${await oldest('support-requests')}`,
        `/clients?id=${await oldest('clients')}`,
        `/held-mail/${await oldest('held-mail')}`,
        '/orders?order=ORD-1002',
      ];

      for (const address of addresses) await check(page, `/office${address}`);
      await main(page).getByRole('button').first().click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
    });
  });
}
