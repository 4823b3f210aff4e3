import { pdfText } from '../../server/src/testing/pdf-text.ts';
import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { attach, messages } from '../support/forms.ts';
import { mailTo } from '../support/mail.ts';
import { button, confirm, pressAndConfirm, region } from '../support/office.ts';
import { orderPage, waitingRows } from '../support/project.ts';
import { heading, main } from '../support/screens.ts';
import {
  fillFinding,
  fillRules,
  findingLinks,
  findingsPage,
  officeFindingsPage,
  screenshot,
  shownFinding,
  testOrder,
} from '../support/security.ts';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const hostile = '<script>alert(1)</script> [x](javascript:alert(1))';

/** The one in the page's header. */
const headerDownload = (page, name) => download(page, name, link(main(page), name).first());

async function choose(page, title) {
  await findingLinks(page).filter({ hasText: title }).click();
  await expect(shownFinding(page)).toHaveAccessibleName(title);
}

test('a test goes from its rules to a letter that a visitor checks', async ({
  page: client,
  secondPage: office,
  thirdPage: visitor,
  portal,
}) => {
  test.slow();
  await logInByApi(office, demoFounder);
  const { email } = await signInAsNewClient(client);
  const orderNumber = await orderByApi(client, testOrder);
  const letters = [];

  async function fetchLetter() {
    const text = await pdfText((await headerDownload(client, 'Auditor’s letter')).buffer);
    letters.push(/\/letter\?code=\w+/.exec(text)[0]);
    return text;
  }

  await test.step('the owner confirms the rules', async () => {
    await client.goto('/dashboard');
    await link(waitingRows(client).filter({ hasText: 'Set the rules' }), 'Open the order').click();
    await button(client, 'Set the rules').click();
    await fillRules(client, 'shop.example.com, all of our stuff\n\n10.0.0.0/33');
    await client.getByRole('checkbox').check();
    await button(client, 'Confirm the rules').click();
    await expect(client.getByRole('dialog')).toContainText('or a range: “all of our stuff”, “10.0.0.0/33”');

    await client.getByRole('textbox', { name: 'Targets' }).fill('shop.example.com,\n\nhttps://api.example.com');
    await confirm(client, 'Confirm the rules');
    await expect(region(client, 'Rules of engagement')).toContainText('March 1, 2099, 09:00');
  });

  await test.step('a founder starts outside the window, with a warning', async () => {
    await office.goto(`/office/orders?order=${orderNumber}`);
    await button(office, 'Start work').click();
    await expect(office.getByRole('dialog')).toContainText('outside the agreed window');
    await confirm(office, 'Start work');
    await link(office, 'Open the findings').click();
  });

  await test.step('and publishes three findings', async () => {
    await link(office, 'New finding').click();
    await fillFinding(office, {
      title: 'Orders are open to all',
      cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N',
      description: `${hostile}\n\n\`\`\`\nGET /orders/1\n\`\`\``,
    });
    await expect(main(office)).toContainText('Critical · 9.1');
    await button(office, 'Preview: What we found').click();
    await expect(region(office, 'Preview: What we found').locator('pre')).toHaveText('GET /orders/1');
    await attach(office, screenshot);
    await button(office, 'Save the draft').click();
    await pressAndConfirm(office, 'Publish');

    await link(office, 'New finding').click();
    await button(office, 'Start from an earlier finding').click();
    await office.getByRole('searchbox').fill('basket takes');
    await office.getByRole('button', { name: 'Use: The basket takes' }).click();
    await expect(office.getByRole('textbox', { name: 'What we found' })).toHaveValue(/for one dollar:$/);
    await expect(office.getByLabel('Target')).toHaveValue('');
    await office.getByLabel('Title').fill('Prices come from the browser');
    await button(office, 'Save the draft').click();
    await pressAndConfirm(office, 'Publish');

    await link(office, 'New finding').click();
    await fillFinding(office, { title: 'Headers are missing', severity: 'low' });
    await button(office, 'Save the draft').click();
    await pressAndConfirm(office, 'Publish');
  });

  await test.step('the critical one reaches the client, as text, and they ask about it', async () => {
    expect((await mailTo(portal, email, /critical finding/)).text).not.toContain('Orders are open');
    await client.goto('/dashboard');
    await link(waitingRows(client).filter({ hasText: 'Critical finding F-1' }), 'Read the finding').click();
    await expect(shownFinding(client)).toContainText(hostile);
    await expect(shownFinding(client).getByRole('img')).toHaveJSProperty('naturalWidth', 640);
    await client.getByLabel('Ask a question').fill('Which orders?');
    await button(client, 'Send').click();
    await expect(messages(client)).toHaveCount(1);

    await office.goto(`${officeFindingsPage(orderNumber)}?finding=F-1`);
    await office.getByLabel('Write to the client').fill('All of them.');
    await button(office, 'Send').click();
    await expect(messages(client)).toHaveText([/Which orders/, /All of them/]);
  });

  await test.step('the report is the final delivery', async () => {
    await button(office, 'Edit the summary and scope').click();
    await office.getByRole('textbox', { name: 'Summary' }).fill('Fix the **orders** first.');
    await confirm(office, 'Save');
    await button(office, 'Issue the report').click();
    await expect(office.getByRole('dialog')).toContainText('final delivery');
    await confirm(office, 'Issue');

    await client.goto(orderPage(orderNumber));
    await client.getByRole('button', { name: /^Accept/ }).click();
    await client
      .getByRole('dialog')
      .getByRole('button', { name: /^Accept/ })
      .click();
    await expect(main(client)).toContainText('Completed');
    await link(client, 'Open the findings').click();
    await expect(client).toHaveURL(findingsPage(orderNumber));
    const report = await pdfText((await headerDownload(client, 'Report')).buffer);
    expect(report).toMatch(/Fix the orders first.*Orders are open to all.*Prices come.*Headers are missing/);
    expect(await fetchLetter()).toContain('Total 3 0 0 3');
    await expect(region(office, 'Downloads')).toContainText('Report, version 1');
  });

  await test.step('the client fixes two, accepts one risk and asks for the re-test', async () => {
    for (const title of ['Orders are open to all', 'Prices come from the browser']) {
      await choose(client, title);
      await button(client, 'Mark as ready for re-test').click();
      await expect(button(client, 'Open it again')).toBeFocused();
    }
    await client.getByLabel('Status').selectOption('open');
    await expect(findingLinks(client)).toHaveCount(1);
    await choose(client, 'Headers are missing');
    await button(client, 'Accept the risk').click();
    await client.getByLabel('Reason').fill('Our host cannot set them.');
    await confirm(client, 'Accept the risk');
    expect(String((await download(client, 'Download CSV')).buffer)).toContain('Our host cannot set them.');

    await button(client, 'Request the free re-test').click();
    await confirm(client, 'Send the request');
    await expect(button(client, 'Request the free re-test')).toHaveCount(0);
  });

  await test.step('a founder gives the verdicts, and issues new versions', async () => {
    await mailTo(portal, 'hello@example.com', new RegExp(`asks for the re-test on order ${orderNumber}`));
    await office.goto(officeFindingsPage(orderNumber));
    for (const title of ['Orders are open to all', 'Prices come from the browser']) {
      await choose(office, title);
      await button(office, 'Give a verdict').click();
      await office.getByRole('combobox', { name: 'Verdict' }).selectOption('fixed');
      await confirm(office, 'Save the verdict');
    }
    await button(office, 'Issue the report').click();
    await confirm(office, 'Issue');
    await expect(region(office, 'Re-test')).toContainText('It was finished');

    await expect(region(client, 'Reports and letters')).toContainText('Version 2');
    expect(await fetchLetter()).toContain('Total 3 2 1 0');
  });

  await test.step('a visitor checks both letters', async () => {
    await visitor.goto(letters[1]);
    await expect(heading(visitor)).toHaveText('Check a penetration test letter');
    await expect(main(visitor)).toContainText('it is current');
    await expect(main(visitor)).toContainText(/https:\/\/api\.example\.com.*CriticalFound:\s1 · Fixed:\s1/);
    await expect(main(visitor)).not.toContainText('Orders are open');

    await visitor.goto(letters[0]);
    await expect(main(visitor)).toContainText('a newer one exists');
  });
});
