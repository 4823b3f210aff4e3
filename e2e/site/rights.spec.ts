import { logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { heading, main, open, sidebar, userMenu } from '../support/screens.ts';

const technical = { email: 'developer@example.com', password: 'Demo-developer-1!' };
const billing = { email: 'accounts@example.com', password: 'Demo-accounts-1!' };

const supportLink = (page) => main(page).locator('a[href="/dashboard/support"]');

test('a technical member is led to support, and not to ordering', async ({ page }) => {
  await logInByApi(page, technical);

  await open(page, '/services');
  await expect(page.locator('#website').getByText('An owner of your company can order this.')).toHaveCount(3);
  await expect(main(page).getByRole('link', { name: /^Order/ })).toHaveCount(0);
  await open(page, '/contact');
  await expect(supportLink(page)).toBeVisible();

  await open(page, '/dashboard/new-order');
  await expect(page).toHaveURL('/dashboard');
  await expect(sidebar(page).getByRole('link')).toHaveText(['Dashboard', 'Orders', 'Meetings', 'Support', 'Settings']);
});

test('a billing member is led to no project, and their pages ask for none', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await logInByApi(page, billing);

  await open(page, '/contact');
  await expect(userMenu(page)).toBeVisible();
  await expect(supportLink(page)).toHaveCount(0);
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'Orders' })).toHaveCount(0);

  for (const address of ['/dashboard', '/dashboard/orders', '/dashboard/support']) {
    await open(page, address);
    await expect(heading(page)).toContainText('Welcome back');
  }
  await expect(sidebar(page).getByRole('link')).toHaveText(['Dashboard', 'Invoices', 'Settings']);
  expect(asked).not.toContain('/orders');
});
