import { demoClient, demoFounder, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { fillRequest, getJson } from '../support/forms.ts';
import { heading, main, open, sidebar, submitButton } from '../support/screens.ts';

const crashText = 'Something has gone wrong on our side.';

// They are kept from the portal, whose inbox other tests read.
let reports = [];
test.beforeEach(async ({ page }) => {
  reports = [];
  await page.route('**/api/browser-errors', (route) => {
    reports.push(route.request().postDataJSON());
    return route.fulfill({ json: { success: true } });
  });
});

const expectReportOf = (name) =>
  expect.poll(() => reports).toMatchObject([{ package: name, message: expect.stringContaining('TypeError') }]);

test('code that trips over an answer is reported, and is not passed off as a failed call', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/TypeError/);
  await logInByApi(page, demoFounder);
  await page.route('**/api/staff/orders?*', (route) => route.fulfill({ json: [null] }));
  await page.goto('/office/orders');

  await expect(main(page)).toContainText(crashText);
  await expectReportOf('mf-office');
});

test('a crash while a form is sent is reported, and the form keeps its text', async ({ page, allowErrors }) => {
  allowErrors(/append is not a function/);
  await signInAsNewClient(page);
  await open(page, '/dashboard/support');
  await fillRequest(page, 'Kept');
  await page.evaluate(() => Object.assign(FormData.prototype, { append: undefined }));
  await submitButton(page).click();

  await expect(page.getByRole('alert')).toContainText('Request failed.');
  await expect(page.getByLabel('Subject')).toHaveValue('Kept');
  await expectReportOf('mf-dashboard');
});

test("a crash of the frame is reported as the shell's, and offers a retry", async ({ page, allowErrors }) => {
  allowErrors(/TypeError/);
  await logInByApi(page, demoClient);
  const user = await getJson(page, '/auth/me');
  await page.route('**/auth/me', (route) => route.fulfill({ json: { ...user, firstName: null } }));
  await page.goto('/about');

  await expect(page.getByText(crashText)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expectReportOf('shell');
});

test('a retry that is answered late leaves the visitor where they have gone', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/, /^mf-orders \w+ failed/);
  await logInByApi(page, demoClient);
  await page.route('**/_mf/mf-orders/**', (route) => route.abort());
  await page.goto('/dashboard/orders');
  const held = new Promise((resolve) => page.route('**/api/release', resolve, { times: 1 }));
  await page.getByRole('button', { name: 'Try again' }).click();
  const question = await held;

  await sidebar(page).getByRole('link', { name: 'Meetings' }).click();
  await expect(heading(page)).toHaveText('Schedule a meeting');
  const answered = page.waitForEvent('requestfinished', (request) => request === question.request());
  await question.continue();
  await answered;

  await sidebar(page).getByRole('link', { name: 'Settings' }).click();
  await expect(heading(page)).toHaveText('Settings');
  await page.goBack();
  await expect(page).toHaveURL('/dashboard/meetings');
});
