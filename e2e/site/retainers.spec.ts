import { demoFounder, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { officePost } from '../support/billing.ts';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { endLogin, fillRequest, getJson, loseNextAnswer, requestByApi } from '../support/forms.ts';
import { button, confirm, officeTab, pressAndConfirm, region, stopLookingForChanges } from '../support/office.ts';
import { fillTime, retainerByApi } from '../support/retainers.ts';
import { heading, logIn, main } from '../support/screens.ts';

let account;
let retainer;

test.beforeEach(async ({ page: client, secondPage: office }) => {
  await logInByApi(office, demoFounder);
  account = await signInAsNewClient(client, { lastName: `Retained ${test.info().testId.slice(-6)}` });
  retainer = await retainerByApi(client, office);
});

test("a founder logs time from a request on a phone, and the client's open page follows", async ({
  page: client,
  secondPage: office,
}) => {
  await client.goto('/dashboard/support');
  await fillRequest(client, 'A page for the new cakes');
  await expect(main(client)).toContainText('Retainer, with 10 hr left');
  await button(client, 'Send request').click();
  await expect(region(client, 'Who pays')).toContainText('Retainer, with 10 hr left');
  const request = client.url().replace('/dashboard/', '/office/');

  await client.goto('/dashboard');
  await region(client, 'Your hours').getByRole('link', { name: 'Details' }).click();
  await expect(main(client)).toContainText('10 hr left of 10 hr');

  await office.setViewportSize({ width: 360, height: 800 });
  await office.goto(request);
  const panel = region(office, 'Cost and time');
  await expect(panel).toContainText('Retainer, with 10 hr left');
  await fillTime(panel, '1,5 h', 'Built the <b>cakes</b> page');
  await office.keyboard.press('Enter');
  await expect(panel).toContainText('Retainer, with 8 hr 30 min left');

  await expect(main(client)).toContainText('8 hr 30 min left of 10 hr');
  await expect(main(client).getByRole('link', { name: 'Built the <b>cakes</b> page' })).toBeVisible();

  await panel.getByRole('button', { name: /^Correct/ }).click();
  await office.getByRole('dialog').getByLabel('Time spent').fill('11:30');
  await confirm(office, 'Save');
  await expect(main(client)).toContainText('1 hr 30 min extra, for $135.00');

  await button(client, 'Change the tier').click();
  await client.getByLabel('Tier', { exact: true }).selectOption('hours20');
  await confirm(client, 'Choose this tier');
  await expect(region(client, 'Terms')).toContainText('20 hours a month, for $1,600.00');
  await pressAndConfirm(client, 'End the retainer');
  await expect(main(client)).toContainText('Ends on');
  await pressAndConfirm(client, 'Keep the retainer');
  await expect(main(client)).toContainText('Renews on');
});

test("an emergency tops the inbox, and its time is issued with the day's other drafts", async ({
  page: client,
  secondPage: office,
}) => {
  const subject = `Down at ${account.lastName}`;
  await client.goto('/dashboard/support');
  await fillRequest(client, subject);
  const agreement = client.getByLabel('This is an emergency, and I agree to $150.00 an hour');
  await expect(agreement).toHaveAccessibleDescription(/within 4 hours.*\+1 555 010 0199/);
  await agreement.check();
  await client.reload();
  await expect(agreement).toBeChecked();
  await button(client, 'Send request').click();
  await expect(region(client, 'Who pays')).toContainText(/Emergency: \$150\.00 an hour.*The answer is due by/);

  await office.goto('/office');
  const first = region(office, 'Waiting for a founder').getByRole('listitem').first();
  await expect(first).toContainText(new RegExp(`${subject}.*Emergency[34] hr.* left`));
  await first.getByRole('link').click();
  await fillTime(office, '100', 'Restored the database');
  await button(office, 'Log time').click();
  await expect(main(office)).toContainText('Logged: 1 hr 40 min (Emergency)');
  await button(office, 'Mark as closed').click();
  await expect(main(office)).toContainText('Emergency · Closed');

  await officeTab(office, 'Money').click();
  await region(office, 'Drafts').getByRole('button').last().click();
  const dialog = office.getByRole('dialog');
  await expect(dialog).toContainText(/1 hr 40 min at \$150\.00 an hour.*\$250\.00/);
  // The other tests' drafts are there too.
  for (const other of await dialog.getByRole('checkbox', { name: new RegExp(`^(?!.*${account.lastName})`) }).all()) {
    await other.uncheck();
  }
  await button(dialog, 'Issue and send (2)').dblclick();
  await expect(dialog).toContainText('Issued and sent: 2 of 2.');
  expect((await getJson(client, '/api/invoices')).map(({ totalCents }) => totalCents)).toEqual([25_000, 90_000]);

  await office.goto('/office/retainers');
  await expect(region(office, 'Retainers')).toContainText(new RegExp(`${account.lastName}.*?0 hr of 10 hr`));
  await button(office, 'Export').click();
  expect(String((await download(office, 'Time as CSV')).buffer)).toContain(`${subject},100,1.67,Emergency`);
});

test.describe('with mishaps', { tag: '@slow' }, () => {
  test('time is refused where it is unclear, outlasts a reload and an ended login, and is logged once', async ({
    secondPage: office,
    allowErrors,
  }) => {
    allowErrors(/status of 401/, /ERR_FAILED/);
    await office.goto(`/office/retainers/${retainer.orderNumber}`);
    await fillTime(office, '2', 'Updates');
    await button(office, 'Log time').click();
    await expect(office.getByLabel('Time spent')).toHaveAccessibleDescription(/could be misread/);
    await expect(office.getByLabel('Time spent')).toBeFocused();

    await office.getByLabel('Time spent').fill('2h');
    await office.reload();
    await expect(office.getByLabel('Time spent')).toHaveAccessibleDescription('Read as 2 hr');
    await expect(main(office)).toContainText('No time has been logged.');
    await stopLookingForChanges(office);
    await endLogin(office);
    await button(office, 'Log time').click();
    await logIn(office, demoFounder);

    await loseNextAnswer(office, '/api/staff/time');
    await button(office, 'Log time').click();
    await expect(office.getByRole('alert')).toContainText('Network error');
    await button(office, 'Log time').dblclick();
    await expect(main(office)).toContainText('8 hr left of 10 hr');
    await expect(office.getByLabel('Time spent')).toHaveValue('');
    await office.goto(`/office/orders?order=${retainer.orderNumber}`);
    await expect(region(office, 'Logged time').getByLabel('What was done')).toHaveValue('');
    expect(await getJson(office, `/api/staff/time?clientId=${retainer.clientId}`)).toHaveLength(1);
  });

  test("a correction does not overwrite the other founder's, and stops at an issued invoice", async ({
    page: client,
    secondPage: office,
    allowErrors,
  }) => {
    allowErrors(/status of 409/);
    const { id: requestId } = await requestByApi(client);
    const { id } = await officePost(office, 'time', { requestId, minutes: 690, note: 'Updates' });
    const dialog = office.getByRole('dialog');
    await office.goto(`/office/retainers/${retainer.orderNumber}`);
    await button(office, 'Correct: Updates').click();
    await dialog.getByLabel('What was done').fill('Security updates');
    await office.reload();
    await expect(dialog.getByLabel('What was done')).toHaveValue('Security updates');

    await stopLookingForChanges(office);
    await office.request.patch(`/api/staff/time/${id}`, { data: { minutes: 660 } });
    await button(dialog, 'Save').click();
    await expect(dialog.getByRole('alert')).toContainText('11 hr');
    await confirm(office, 'Save');
    await expect(main(office).getByRole('listitem').filter({ hasText: 'Security updates' })).toContainText('11 hr');

    await button(office, 'Remove: Security updates').click();
    await office.request.patch(`/api/staff/orders/${retainer.orderNumber}`, { data: { status: 'completed' } });
    const drafts = await getJson(office, `/api/staff/invoices?clientId=${retainer.clientId}`);
    await officePost(office, 'drafts/issue', { drafts });
    await button(dialog, 'Remove').click();
    await expect(dialog.getByRole('alert')).toContainText('This time has been billed meanwhile');
  });

  test('a retainer is ended once despite a lost answer, and a change of tier then says why it comes too late', async ({
    page: client,
    secondPage: office,
    allowErrors,
  }) => {
    allowErrors(/status of 409/, /ERR_FAILED/);
    await client.goto(`/dashboard/progress?order=${retainer.orderNumber}`);
    await region(client, 'Your hours').getByRole('link').click();
    await expect(heading(client)).toHaveText('Retainer for Bakery site');
    await button(client, 'Change the tier').click();
    await client.getByLabel('Tier', { exact: true }).selectOption('hours5');

    await office.goto(`/office/retainers/${retainer.orderNumber}`);
    await loseNextAnswer(office, `/api/staff/retainers/${retainer.orderNumber}/end`);
    await button(office, 'End the retainer').click();
    await button(office.getByRole('dialog'), 'End the retainer').click();
    await expect(office.getByRole('alert')).toContainText('Network error');
    await confirm(office, 'End the retainer');
    await expect(main(office)).toContainText('Ends on');

    await button(client, 'Choose this tier').click();
    await expect(client.getByRole('alert')).toContainText('set to end meanwhile');
  });
});
