import { secondScriptPath, startRecaptchaStandIn } from '../../server/src/testing/recaptcha-stand-in.ts';
import { newAccount, registerByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { startPortal } from '../support/portal.ts';
import { fillRegistration, logIn, main, open, submitButton } from '../support/screens.ts';

test('submit is disabled until there is a token, and a failed check can be retried', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  await page.route('**/api/bot-check/**', (route) => route.abort(), { times: 1 });
  await open(page, '/login');

  await expect(page.getByRole('alert')).toContainText('Please complete the ALTCHA verification.');
  await expect(submitButton(page)).toBeDisabled();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(submitButton(page)).toBeEnabled();
});

test('a token that has aged while the form was open is replaced', async ({ page }) => {
  const account = await registerByApi(page);
  await page.clock.install();
  const first = page.waitForResponse('**/api/bot-check/**');
  await open(page, '/login');
  await expect(submitButton(page)).toBeEnabled();

  await page.clock.fastForward('09:00');
  const sent = page.waitForRequest('**/auth/login');
  await logIn(page, account);

  const { challenge } = JSON.parse(atob((await sent).postDataJSON().recaptchaToken));
  expect(challenge.signature).not.toBe((await (await first).json()).signature);
  await expect(page).toHaveURL('/dashboard');
});

test('reCAPTCHA recovers from a lost script, and gives each token when its form is sent', { tag: '@slow' }, async ({
  page,
  allowErrors,
}) => {
  const account = newAccount();
  const google = await startRecaptchaStandIn();
  const portal = await startPortal({ env: google.variables });

  try {
    await test.step('the second script is lost, of which reCAPTCHA says nothing', async () => {
      allowErrors(/ERR_FAILED/);
      await page.clock.install();
      await page.route(`**${secondScriptPath}`, (route) => route.abort(), { times: 1 });
      const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith(secondScriptPath));
      await open(page, `${portal.url}/register`);
      await lost;

      await page.clock.fastForward('00:20');
      await expect(page.getByRole('alert')).toContainText('Please complete the reCAPTCHA verification.');
      await page.getByRole('button', { name: 'Try again' }).click();
    });

    await test.step('the notice stands in for the badge', async () => {
      await expect(page.locator('.grecaptcha-badge')).toHaveCSS('visibility', 'hidden');
      await expect(main(page).getByText('This site is protected by reCAPTCHA.')).toBeVisible();
      await expect(main(page).locator('a[href*="google.com"]')).toHaveCount(0);
    });

    await test.step("the form's first token has expired by the time it is sent", async () => {
      await fillRegistration(page, account);
      await expect(submitButton(page)).toBeEnabled();
      google.passTime(3 * 60_000);
      await submitButton(page).click();
      await expect(page).toHaveURL(/\/login$/);
    });

    await test.step('the next form uses the same script, and a new token for each try', async () => {
      allowErrors(/401/);
      await logIn(page, { ...account, password: 'wrong' });
      await expect(page.getByRole('alert')).toContainText('Wrong email or password');
      await logIn(page, account);
      await expect(page).toHaveURL(/\/dashboard$/);
      await expect(page.locator('.grecaptcha-badge')).toHaveCount(1);
      expect(google.verifiedActions).toEqual(['register', 'login', 'login']);
    });
  } finally {
    // First, or the dashboard's calls would fail.
    await page.close();
    await portal.stop();
    google.stop();
  }
});
