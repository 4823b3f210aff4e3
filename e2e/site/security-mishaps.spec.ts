import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { linkApp } from '../support/authenticator.ts';
import { officePost } from '../support/billing.ts';
import { expect, test } from '../support/fixtures.ts';
import { attach, doubleClickAround, endLogin, getJson, loseNextAnswer, messages, textFile } from '../support/forms.ts';
import { button, confirm, officeTab, pressAndConfirm, region, stopLookingForChanges } from '../support/office.ts';
import { orderPage } from '../support/project.ts';
import { logIn, main } from '../support/screens.ts';
import {
  fillFinding,
  findingByApi,
  findingLinks,
  findingsPage,
  officeFindingsPage,
  sampleRules,
  screenshot,
  shownFinding,
  startedTestByApi,
  testOrder,
} from '../support/security.ts';

let account;
let orderNumber;

test.describe('a penetration test', { tag: '@slow' }, () => {
  test.beforeEach(async ({ page: client, secondPage: office, allowErrors }) => {
    allowErrors(/Failed to load resource/);
    await logInByApi(office, demoFounder);
    account = await signInAsNewClient(client);
    orderNumber = await startedTestByApi(client, office, { title: `Review ${test.info().testId.slice(-6)}` });
  });

  test('a finding outlasts a reload, a bad image, an ended login and a lost answer, and is made once', async ({
    secondPage: office,
  }) => {
    const path = `/api/staff/orders/${orderNumber}/findings`;
    await office.goto(`${officeFindingsPage(orderNumber)}/new`);
    await fillFinding(office, { title: 'Half typed', cvss: 'CVSS:4.0/AV:L' });
    await office.reload();
    await expect(main(office)).toContainText('This is not a whole CVSS');
    await office.getByLabel('CVSS vector').fill('');
    await office.getByLabel('Severity').selectOption('medium');

    await attach(office, [screenshot, textFile('notes.png')]);
    await button(office, 'Save the draft').click();
    await expect(main(office)).toContainText('notes.png is not a whole PNG');
    await button(office, 'Remove notes.png').click();

    await endLogin(office);
    // The page may also find out by itself, and then has no button left.
    await office.evaluate(() => document.querySelector('main form:has(datalist)')?.requestSubmit());
    await logIn(office, demoFounder);
    await loseNextAnswer(office, path);
    await button(office, 'Save the draft').click();
    await expect(main(office).getByRole('alert')).toContainText('Network error');
    await button(office, 'Save the draft').dblclick();

    await expect(shownFinding(office)).toHaveAccessibleName('Half typed');
    expect(await getJson(office, path)).toMatchObject([{ severity: 'medium', evidence: [{ name: 'basket.png' }] }]);
  });

  test("an edit is told of the other founder's, and leaves it alone", async ({ secondPage: office }) => {
    const { id } = await findingByApi(office, orderNumber);
    await office.goto(`${officeFindingsPage(orderNumber)}/${id}`);
    await office.getByLabel('Title').fill('My title');
    await office.request.patch(`/api/staff/findings/${id}`, {
      data: { title: 'Their title', severity: 'low', remediation: 'Their advice.' },
    });

    await button(office, 'Save').click();
    await expect(main(office)).toContainText(/Their title.*Somebody else has changed this/);
    await button(office, 'Save').click();

    await expect(shownFinding(office)).toContainText(/My titleLow.*Their advice/);
  });

  test('an owner is told of a proposal that came while they read the last, also after a reload', async ({
    page: client,
    secondPage: office,
  }) => {
    await office.goto(`/office/orders?order=${orderNumber}`);
    await button(office, 'Propose a change').click();
    await office.getByRole('textbox', { name: 'Targets' }).fill('shop.example.com\napi.example.com');
    await confirm(office, 'Send the proposal');

    await client.goto(orderPage(orderNumber));
    const card = region(client, 'Rules of engagement');
    await expect(card).toContainText(/Targets addedapi\.example\.com.*These rules hold until then/);
    await button(client, 'Review and confirm').click();
    await client.getByRole('textbox', { name: 'Targets' }).fill('api.example.com');
    await officePost(office, `orders/${orderNumber}/rules`, { ...sampleRules, targets: ['other.example.com'] });
    await client.reload();
    await client.getByRole('checkbox').check();
    await button(client, 'Confirm the rules').click();
    await expect(client.getByRole('dialog')).toContainText('The rules now read: other.example.com');
    await loseNextAnswer(client, `/api/orders/${orderNumber}/rules`);
    await button(client, 'Confirm the rules').click();
    await expect(client.getByRole('dialog')).toContainText('Network error');
    await confirm(client, 'Confirm the rules');

    expect(await getJson(client, `/api/orders/${orderNumber}/rules`)).toMatchObject({
      versions: [{ targets: ['api.example.com'] }, { version: 1 }],
      proposal: null,
    });
    await officePost(office, `orders/${orderNumber}/rules`, { ...sampleRules, targets: ['other.example.com'] });
    await pressAndConfirm(client, 'Decline the proposal');
    await expect(card).not.toContainText('other.example.com');
  });

  test("a client's moves survive a double click, a reload and a verdict that came first", async ({
    page: client,
    secondPage: office,
  }) => {
    const { id } = await findingByApi(office, orderNumber);
    await client.goto(findingsPage(orderNumber));
    await doubleClickAround(client, button(client, 'Mark as ready for re-test'), () =>
      expect(button(client, 'Open it again')).toBeVisible(),
    );
    await button(client, 'Open it again').click();

    await client.getByLabel('Ask a question').fill('Which link?');
    await button(client, 'Send').dblclick();
    await expect(messages(client)).toHaveCount(1);

    await button(client, 'Accept the risk').click();
    await button(client.getByRole('dialog'), 'Accept the risk').click();
    await expect(client.getByLabel('Reason')).toHaveAttribute('aria-invalid', 'true');
    await client.getByLabel('Reason').fill('It is internal.');
    await client.reload();
    await expect(client.getByLabel('Reason')).toHaveValue('It is internal.');
    await office.request.patch(`/api/staff/findings/${id}`, { data: { state: 'fixed' } });
    await button(client.getByRole('dialog'), 'Accept the risk').click();

    await expect(client.getByRole('dialog')).toContainText('We have confirmed this fix in the meantime');
    const { history } = await getJson(client, `/api/findings/${id}`);
    expect(history.map(({ kind }) => kind)).toEqual(['readyForRetest', 'open', 'fixed']);
  });

  test('a report and a re-test are each made once, and the re-test reaches the inbox', async ({
    page: client,
    secondPage: office,
  }) => {
    await findingByApi(office, orderNumber);
    await office.goto(officeFindingsPage(orderNumber));
    await loseNextAnswer(office, `/api/staff/orders/${orderNumber}/report`);
    await button(office, 'Issue the report').click();
    await button(office, 'Issue').click();
    await expect(office.getByRole('dialog')).toContainText('Network error');
    await confirm(office, 'Issue');
    await expect(region(office, 'Reports and letters').getByRole('listitem')).toHaveCount(1);

    await client.goto(findingsPage(orderNumber));
    await button(client, 'Request the free re-test').click();
    await stopLookingForChanges(client);
    await client.request.post(`/api/orders/${orderNumber}/retest`);
    await button(client, 'Send the request').click();
    await expect(client.getByRole('dialog')).toContainText('has been requested already');

    await officeTab(office, 'Inbox').click();
    const request = office.getByRole('listitem').filter({ hasText: `Re-test requested · ${orderNumber}` });
    await expect(async () => {
      if (!(await request.isVisible())) await button(office, 'Show more').click({ timeout: 1000 });
      await expect(request).toBeVisible({ timeout: 1000 });
    }).toPass();
    await request.getByRole('link').click();
    await pressAndConfirm(office, 'Finish without a report');
    await pressAndConfirm(office, 'Grant another re-test');
    await pressAndConfirm(office, 'Withdraw the letter');
    await office.getByRole('link', { name: 'Checking page' }).click();
    await expect(main(office).getByRole('alert')).toContainText('has withdrawn this letter');
  });

  test('can still be authorised, and its targets read, in a release without mf-security', async ({
    page: client,
    secondPage: office,
  }) => {
    const pending = await orderByApi(client, testOrder);
    for (const page of [client, office]) {
      await page.route(
        (url) => url.searchParams.has('order'),
        async (route) => {
          const response = await route.fetch();
          const body = (await response.text()).replace(/(?<=id="page-data">).*?(?=<\/script>)/s, (json) => {
            const data = JSON.parse(json);
            return JSON.stringify({ ...data, remotes: data.remotes.filter(({ name }) => name !== 'mf-security') });
          });
          await route.fulfill({ response, body });
        },
      );
    }

    await client.goto(orderPage(pending));
    await client.getByRole('textbox', { name: 'Targets' }).fill('shop.example.com');
    await client.getByRole('checkbox').check();
    await button(client, 'Confirm targets').click();
    await expect(button(client, 'Change targets')).toBeVisible();

    await office.goto(`/office/orders?order=${pending}`);
    await expect(region(office, 'Targets and authorisation')).toContainText('shop.example.com');
  });

  test("an owner requires two-step login, which closes a founder's open page, and erases the findings", async ({
    page: client,
    secondPage: office,
  }) => {
    await findingByApi(office, orderNumber, { attachments: screenshot });
    await officePost(office, `orders/${orderNumber}/report`);
    await office.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status: 'completed' } });
    await office.goto(officeFindingsPage(orderNumber));
    await expect(findingLinks(office)).toHaveCount(1);

    await client.goto(findingsPage(orderNumber));
    await client.getByRole('link', { name: 'First set it up for yourself' }).click();
    await linkApp(client, account.password);
    await client.goBack();
    await pressAndConfirm(client, 'Require two-step login');
    await expect(main(office)).toContainText('These findings need two-step login');
    await expect(main(office)).not.toContainText('Reset links');

    await pressAndConfirm(client, 'Erase the findings');
    await expect(main(client)).toContainText('The findings have been erased');
    await expect(main(client).getByRole('link', { name: 'Report', exact: true })).toHaveCount(0);
    await client.getByRole('link', { name: 'Checking page' }).click();
    await expect(main(client)).toContainText('it is current');
  });
});
