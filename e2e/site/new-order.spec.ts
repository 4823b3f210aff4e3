import { orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson, holdNextWrite } from '../support/forms.ts';
import { chooseLanguage, fillWebsiteOrder, heading, logIn, main, sidebar, submitButton } from '../support/screens.ts';

let account;
test.beforeEach(async ({ page }) => {
  account = await signInAsNewClient(page);
});

test('changing the service type clears project and tier, and what is missing is named', async ({ page }) => {
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'Shop');
  await expect(page.getByLabel('Tier').getByRole('option')).toHaveText([
    'Choose a tier',
    'Basic – $2,500',
    'Standard – $5,000',
    'Premium – $10,000+',
  ]);

  await page.getByLabel('Service type').selectOption('pentest');
  await expect(page.getByLabel('Target')).toHaveValue('');
  await page.getByLabel('Service type').selectOption('web-dev');
  await submitButton(page).click();

  await expect(page.getByLabel('Project')).toHaveAccessibleDescription(/This field is required/);
  await expect(page.getByLabel('Tier')).toHaveAccessibleDescription('This field is required');
  expect(await getJson(page, '/orders')).toEqual([]);
});

test('a penetration test without a target is named after its tier, in each language', async ({ page }) => {
  await page.goto('/dashboard/new-order?lang=de');
  await page.getByLabel('Leistung').selectOption('pentest');
  await page.getByLabel('Paket').selectOption('network');
  await submitButton(page).click();

  await expect(heading(page)).toHaveText('Netzwerktest');
  await chooseLanguage(page, 'English');
  await expect(heading(page)).toHaveText('Network test');
  expect(await getJson(page, '/orders')).toMatchObject([{ amount: 2500 }]);
});

test('support is offered only for a website of ours, and never as an emergency', async ({ page }) => {
  await orderByApi(page, { category: 'pentest', tier: 'network', title: 'Office' });
  await page.goto('/dashboard/new-order');
  await page.getByLabel('Service type').selectOption('support');
  await expect(main(page)).toContainText('We support only the sites we built');
  await expect(main(page)).toContainText('For emergency situations, please contact us directly');
  await expect(page.getByRole('option', { name: 'Emergency support – $150/hour' })).toBeDisabled();

  const website = await orderByApi(page, { title: 'Shop' });
  await page.reload();
  await expect(page.getByLabel('Project').getByRole('option')).toHaveText(['Choose a project', 'Shop']);
  await page.getByLabel('Project').selectOption(`Shop (${website})`);
  await page.getByLabel('Tier').selectOption({ label: '10 hours a month – $900/month' });
  await submitButton(page).click();

  await expect(heading(page)).toHaveText(`Shop (${website}) - Technical Support`);
  await chooseLanguage(page, 'Español');
  await expect(heading(page)).toHaveText(`Shop (${website}) - Soporte técnico`);
});

test('a double click, and a retry after a lost answer and a reload, make one order', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'Shop');
  await page.route('/orders', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    await route.abort();
  });
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('Network error. Please check your connection and try again.');

  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await submitButton(page).dblclick();
  await expect(heading(page)).toHaveText('Shop');
  expect(await getJson(page, '/orders')).toHaveLength(1);

  await page.goBack();
  await expect(page.getByLabel('Service type')).toHaveValue('');
});

test('somebody who moves on while the order is under way stays where they went', async ({ page }) => {
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'Shop');
  const { held } = await holdNextWrite(page, '/orders');
  await submitButton(page).click();
  await sidebar(page).getByRole('link', { name: 'Orders' }).click();
  await expect(main(page)).toContainText('No orders yet');

  await (await held).continue();
  await expect(main(page).getByRole('listitem')).toHaveText([/Shop/]);
  await expect(page).toHaveURL('/dashboard/orders');
});

test('the draft is still there after the session has ended under it', async ({ page, allowErrors }) => {
  allowErrors(/status of 401/);
  await page.goto('/dashboard/new-order');
  await fillWebsiteOrder(page, 'Shop');
  await page.getByLabel('Description').fill('A long\nmessage');
  await page.waitForLoadState('networkidle');
  await page.request.post('/auth/logout');

  await submitButton(page).click();
  await logIn(page, account);

  await expect(page.getByLabel('Description')).toHaveValue('A long\nmessage');
  await expect(page.getByLabel('Tier')).toHaveValue('standard');
  await submitButton(page).click();
  await expect(heading(page)).toHaveText('Shop');
});

test('a draft that has been emptied no longer keeps the tab from a newer release', async ({ page }) => {
  await page.goto('/dashboard/new-order');
  await page.getByLabel('Description').fill('Second thoughts');
  await page.getByLabel('Description').clear();
  await page.route('/api/release', (route) => route.fulfill({ json: { id: 'newer' } }));

  const reloaded = page.waitForEvent('load');
  await sidebar(page).getByRole('link', { name: 'Orders' }).click();
  await reloaded;

  await expect(heading(page)).toHaveText('Order history');
});

test.describe('when a price changes under an open form', { tag: '@slow' }, () => {
  test.use({ ownPortal: {} });

  test('nothing is ordered until the client has seen the new one', async ({ page, portal, allowErrors }) => {
    allowErrors(/status of 409/);
    await page.goto('/dashboard/new-order');
    await fillWebsiteOrder(page, 'Shop');
    await page.waitForLoadState('networkidle');
    await portal.restart({ prices: { standard: 5500.5 } });

    await submitButton(page).click();
    await expect(page.getByRole('alert')).toContainText('It is now $5,500.50');
    expect(await getJson(page, '/orders')).toEqual([]);

    await submitButton(page).click();
    await expect(heading(page)).toHaveText('Shop');
    expect(await getJson(page, '/orders')).toMatchObject([{ amount: 5500.5 }]);
  });
});

test('websites with one name are told apart by their order numbers', async ({ page }) => {
  const first = await orderByApi(page, { title: 'Shop' });
  const second = await orderByApi(page, { title: 'Shop' });
  await orderByApi(page, { title: 'Blog' });
  await page.goto('/dashboard/new-order?tier=hours5');

  const names = ['Choose a project', 'Blog', `Shop (${second})`, `Shop (${first})`];
  await expect(page.getByLabel('Project').getByRole('option')).toHaveText(names);
});
