import { demoClient, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson } from '../support/forms.ts';
import { mailTo } from '../support/mail.ts';
import { region } from '../support/office.ts';
import { timeline } from '../support/project.ts';
import { heading, main } from '../support/screens.ts';

const rows = (page) => main(page).getByRole('listitem');

test('the dashboard starts empty, then shows the totals and the three newest orders', async ({ page }) => {
  await signInAsNewClient(page);
  await page.goto('/dashboard');
  await expect(page.getByRole('link', { name: 'Create your first order' })).toBeVisible();

  for (const title of ['One', 'Two', 'Three', 'Four']) await orderByApi(page, { title });
  await page.reload();
  await expect(rows(page).filter({ hasText: 'Pending' })).toHaveText([/^Four/, /^Three/, /^Two/]);
  await expect(main(page).getByRole('definition')).toHaveText(['4', '0', '$10,000']);
});

test('the filters narrow the history and survive a reload', async ({ page }) => {
  await logInByApi(page, demoClient);
  await page.goto('/dashboard/orders');
  await expect(rows(page)).toHaveCount(7);

  await page.getByLabel('Status').selectOption('completed');
  await page.reload();
  await expect(rows(page)).toHaveText([/Online shop test/, /Outdoor magazine/, /Online shop/]);

  await page.getByLabel('Service type').selectOption('support');
  await expect(main(page)).toContainText('Try adjusting your filters.');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(rows(page)).toHaveCount(7);
});

test('the details dialog works by keyboard and leads to the board', async ({ page }) => {
  await logInByApi(page, demoClient);
  await page.goto('/dashboard/orders');
  const opener = page.getByRole('button', { name: 'Customer API review' });

  await opener.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Customer API review' })).toContainText(
    /Penetration testing.*Web application test.*In progress.*\$3,500/,
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(opener).toBeFocused();

  await opener.press('Enter');
  await page.getByRole('link', { name: 'View progress' }).press('Enter');
  await expect(main(page)).toContainText('2 of 5 steps done');
  await expect(heading(page)).toBeFocused();
  const steps = region(page, 'Project board').getByRole('listitem');
  await expect(steps).toHaveText([/Completed/, /Completed/, /^TestingIn progress/, /Not started/, /Not started/]);
  await expect(timeline(page).filter({ hasText: 'Update: ' })).toHaveCount(2);

  const description = steps.first().getByRole('paragraph');
  await expect(description).toBeHidden();
  await steps.first().locator('summary').press('Enter');
  await expect(description).toBeVisible();
});

test("a client cannot read another's order", async ({ page, allowErrors }) => {
  allowErrors(/status of 404/);
  await signInAsNewClient(page);
  const orderNumber = await orderByApi(page, { title: 'Secret project' });
  await signInAsNewClient(page);

  for (const query of [`?order=${orderNumber}`, '?order=../auth/me', '']) {
    await page.goto(`/dashboard/progress${query}`);
    await expect(main(page)).toContainText('Order not found');
    await expect(main(page)).not.toContainText('Secret project');
  }
});

test.describe('a pending order', { tag: '@slow' }, () => {
  test.use({ ownPortal: { siteConfig: { paymentInstructions: 'IBAN XX00 <b>0000</b>' } } });

  test('states the deposit and how to pay, on its page and by mail, and can be cancelled', async ({ page, portal }) => {
    const { email } = await signInAsNewClient(page);
    await page.goto(`/dashboard/progress?order=${await orderByApi(page)}`);
    const payment = /50% deposit of \$1,250.*IBAN XX00 <b>0000<\/b>/s;
    await expect(main(page)).toContainText(payment);
    expect((await mailTo(portal, email, /received your order/)).text).toMatch(payment);
    await mailTo(portal, 'hello@example.com', /^New order/);

    await page.getByRole('button', { name: 'Cancel order' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel order' }).click();

    await expect(main(page)).toContainText('Cancelled');
    await expect(page.getByRole('button', { name: 'Cancel order' })).toHaveCount(0);
    await mailTo(portal, 'hello@example.com', /has cancelled order/);
  });
});

test('the history draws fifty orders at a time, and the way back from one keeps its filters', async ({ page }) => {
  await signInAsNewClient(page);
  const orderNumber = await orderByApi(page);
  const [order] = await getJson(page, '/orders');
  const many = Array.from({ length: 2000 }, (_, index) => ({ ...order, id: String(index) }));
  await page.route('/orders', (route) => route.fulfill({ json: many }));
  await page.goto('/dashboard/orders?status=pending');

  await expect(rows(page)).toHaveCount(50);
  await page.getByRole('button', { name: 'Show more (50 of 2000)' }).click();
  await expect(rows(page)).toHaveCount(100);
  await expect(rows(page).first()).toContainText(orderNumber);

  await page.getByLabel('Service type').selectOption('web-dev');
  await expect(rows(page)).toHaveCount(50);
  await page.getByLabel('Service type').selectOption('');

  await rows(page).first().getByRole('button').click();
  await page.getByRole('link', { name: 'View progress' }).click();
  await page.getByRole('link', { name: 'Back to orders' }).click();
  await expect(page).toHaveURL('/dashboard/orders?status=pending');
});

test('Back finds its place far down a long history on a phone', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await signInAsNewClient(page);
  await orderByApi(page);
  const [order] = await getJson(page, '/orders');
  const title = 'A shop with a name that takes several lines on a narrow screen';
  const many = Array.from({ length: 400 }, (_, index) => ({ ...order, title, id: String(index) }));
  await page.route('/orders', (route) => route.fulfill({ json: many }));
  await page.goto('/dashboard/orders');
  for (let shown = 50; shown < 300; shown += 50) {
    await page.getByRole('button', { name: `Show more (${shown} of 400)` }).click();
  }

  await rows(page).nth(270).getByRole('button').click();
  await page.getByRole('link', { name: 'View progress' }).click();
  await expect(page.getByRole('link', { name: 'Back to orders' })).toBeVisible();
  await page.goBack();

  await expect(rows(page)).toHaveCount(300);
  await expect(rows(page).nth(270)).toBeInViewport();
});
