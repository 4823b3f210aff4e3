import { json } from 'node:stream/consumers';
import { logInByApi, newAccount, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { mailTo } from '../support/mail.ts';
import { region } from '../support/office.ts';
import { logIn, userMenu } from '../support/screens.ts';

let account;
test.beforeEach(async ({ page }) => {
  account = await signInAsNewClient(page);
});

test('a new name reaches the header, and a new mail language the next mail', async ({ page, portal }) => {
  await page.goto('/dashboard/settings');
  await page.getByLabel('First name').fill('Иван');
  await page.getByLabel('Language of our emails').selectOption('de');
  await page.getByRole('button', { name: 'Save changes' }).click();

  await expect(userMenu(page)).toContainText('Иван');
  await orderByApi(page);
  expect((await mailTo(portal, account.email, /Ihr Auftrag/)).text).toContain('Anzahlung von 50 %');
});

test('changing the address and the password needs the current password, and tells the owner', async ({
  page,
  portal,
  request,
  allowErrors,
}) => {
  allowErrors(/status of 400/);
  const changed = { email: newAccount().email, password: 'Another-horse-2!' };
  await logInByApi({ request }, account);
  await page.goto('/dashboard/settings');

  await page.getByLabel('New email').fill(changed.email);
  const proof = region(page, 'Email address').getByLabel('Current password');
  await proof.fill('wrong');
  await proof.press('Enter');
  await expect(proof).toHaveAccessibleDescription('This is not your current password');
  await proof.fill(account.password);
  await proof.press('Enter');
  await expect(region(page, 'Email address')).toContainText(`You log in with ${changed.email}`);
  await mailTo(portal, account.email, /email address/);

  await region(page, 'Password').getByLabel('Current password').fill(account.password);
  await page.getByLabel('New password').fill(changed.password);
  await page.getByLabel('Confirm password').fill(changed.password);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(region(page, 'Password')).toContainText('Your password has been changed');
  await expect(page.getByLabel('New password')).toHaveValue('');
  expect((await request.get('/auth/me')).status()).toBe(401);
  await logInByApi({ request }, changed);
});

test('another session is listed, and can be ended', async ({ page, request }) => {
  await logInByApi({ request }, account);
  await page.goto('/dashboard/settings');
  const sessions = region(page, 'Active sessions').getByRole('listitem');
  await expect(sessions).toHaveText([/This device$/, /End session$/]);

  await page.getByRole('button', { name: 'End session' }).click();

  await expect(sessions).toHaveCount(1);
  expect((await request.get('/auth/me')).status()).toBe(401);
});

test('a client downloads their data, then closes the account', async ({ page, portal, allowErrors }) => {
  allowErrors(/status of 401/);
  await orderByApi(page, { title: 'Bakery site' });
  await page.goto('/dashboard/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  expect(await json(await (await download).createReadStream())).toMatchObject({ orders: [{ title: 'Bakery site' }] });

  await page.getByRole('button', { name: 'Close account' }).click();
  await page.getByRole('dialog').getByLabel('Current password').fill(account.password);
  await page.getByRole('button', { name: 'Close for good' }).click();

  await expect(page.getByText('Your account has been closed')).toBeVisible();
  await mailTo(portal, account.email, /closed/);
  expect((await mailTo(portal, account.email, /is cancelled/)).text).not.toContain('/dashboard');
  await mailTo(portal, 'hello@example.com', /closed their account/);
  await logIn(page, account);
  await expect(page.getByRole('alert')).toContainText('Wrong email or password');
});

test('the profile saves only what was edited, so a change from another device survives', async ({ page }) => {
  await signInAsNewClient(page);
  await page.goto('/dashboard/settings');
  await page.getByLabel('First name').fill('Here');
  await page.request.patch('/api/account', { data: { lastName: 'Elsewhere' } });

  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByLabel('Last name')).toHaveValue('Elsewhere');
  await expect(page.getByLabel('First name')).toHaveValue('Here');

  // What has been saved once is not sent again.
  await expect(page.getByText('Your changes have been saved.')).toBeVisible();
  await page.request.patch('/api/account', { data: { firstName: 'There' } });
  await page.getByLabel('Last name').fill('Again');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByLabel('First name')).toHaveValue('There');
});
