import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson, loseNextAnswer, textFile } from '../support/forms.ts';
import { button, confirm, officeTab, region, stopLookingForChanges } from '../support/office.ts';
import { conversation } from '../support/project.ts';
import { heading, main } from '../support/screens.ts';

test.describe("on the office's page of an order", { tag: '@slow' }, () => {
  let orderNumber = '';
  let username = '';
  const start = (page, number = orderNumber) =>
    page.request.patch(`/api/staff/orders/${number}`, { data: { status: 'inProgress' } });

  test.beforeEach(async ({ page, secondPage: client }) => {
    ({ username } = await signInAsNewClient(client));
    orderNumber = await orderByApi(client, { title: `Site of ${username}` });
    await logInByApi(page, demoFounder);
  });

  test('a message arrives by itself, and needs no answer only once all of them are on screen', async ({
    page,
    secondPage: client,
    allowErrors,
  }) => {
    allowErrors(/status of 409/);
    const say = (message) => client.request.post(`/api/orders/${orderNumber}/messages`, { data: { message } });
    const inInbox = region(page, 'Waiting for a founder').getByRole('listitem').filter({ hasText: username });
    await page.goto(`/office/orders?order=${orderNumber}`);
    await expect(conversation(page)).toContainText('No messages or updates yet');

    await say('Thank you <b>both</b>');
    await expect(conversation(page)).toContainText('Thank you <b>both</b>');
    await officeTab(page, 'Inbox').click();
    // The order is pending, so it is there twice.
    await expect(inInbox).toHaveCount(2);
    await inInbox.filter({ hasText: 'Message on an order' }).getByRole('link').click();
    await button(page, 'Go to the conversation').click();
    await expect(button(page, 'No answer needed')).toBeInViewport();

    await stopLookingForChanges(page);
    await say('The password is hunter2');
    await button(page, 'No answer needed').click();
    await expect(conversation(page).getByRole('alert')).toContainText('added something meanwhile');
    await conversation(page).getByRole('listitem').filter({ hasText: 'hunter2' }).getByRole('button').click();
    await confirm(page, 'Remove');
    await expect(conversation(page).getByRole('listitem')).toHaveCount(1);
    await button(page, 'No answer needed').click();
    await expect(main(page)).not.toContainText('waits for an answer');
    await officeTab(page, 'Inbox').click();
    await expect(inInbox).toHaveText([/Pending order/]);
  });

  test('the checklist takes a pasted list, keeps it after a mistake, and adds it once', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const items = region(page, 'We need from you').getByRole('listitem');
    const dialog = page.getByRole('dialog');
    const lines = dialog.getByLabel('Items, one to a line');
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(page, 'Add items').click();
    await button(dialog, 'Add items').click();
    await expect(lines).toHaveAccessibleDescription(/^This field is required/);
    await lines.fill(`Logo\n${'x'.repeat(201)}`);
    await expect(lines).toHaveAccessibleDescription(/^Item 2 is too long/);
    await lines.fill('- Logo\n\n• Texts\n  Domain ');
    await page.reload();
    await loseNextAnswer(page, `/api/staff/orders/${orderNumber}/checklist`);
    await button(dialog, 'Add items').click();
    await expect(dialog.getByRole('alert')).toContainText('Network error');
    await confirm(page, 'Add items');
    await expect(items).toHaveText(['Logo', 'Texts', 'Domain']);

    await button(page, 'Rename: Logo').click();
    await dialog.getByLabel('Title').fill('Logo as SVG');
    await confirm(page, 'Save');
    await button(page, 'Remove: Texts').click();
    await confirm(page, 'Remove');
    await page.getByRole('checkbox', { name: 'Domain' }).click();
    await expect(items).toHaveText(['Logo as SVG', /^Domain.+ · /]);
  });

  test('a delivery keeps its draft, is made once, and is accepted by completing the order', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const url = `/api/staff/orders/${orderNumber}/deliveries`;
    const dialog = page.getByRole('dialog');
    await start(page);
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(page, 'Make a delivery').click();
    await dialog.getByLabel('Link').fill('javascript:alert(1)');
    await button(dialog, 'Deliver').click();
    await expect(dialog.getByLabel('Title')).toHaveAccessibleDescription(/^This field is required/);
    await expect(dialog.getByLabel('Link')).toHaveAccessibleDescription(/^Enter a web address/);
    await dialog.getByLabel('Title').fill('The design');
    await dialog.getByLabel('Link').fill('staging.example.com');
    await page.reload();
    await expect(dialog.getByLabel('Title')).toHaveValue('The design');
    await loseNextAnswer(page, url);
    await button(dialog, 'Deliver').click();
    await expect(dialog.getByRole('alert')).toContainText('Network error');
    await confirm(page, 'Deliver');
    expect(await getJson(page, url)).toMatchObject([{ link: 'https://staging.example.com', isFinal: false }]);

    await button(page, 'Make a delivery').click();
    await expect(dialog).toContainText('It replaces “The design”');
    await dialog.getByLabel('Title').fill('The site');
    await dialog.locator('[type=file]').setInputFiles(textFile('site.tar'));
    await dialog.getByLabel('This is the final delivery').check();
    await confirm(page, 'Deliver');
    await expect(region(page, 'Delivery')).toContainText(
      /days left.*The site.*Final delivery.*site\.tar.*accepted after/,
    );

    await button(page, 'Make a delivery').click();
    await expect(dialog.getByRole('checkbox')).toHaveAccessibleDescription(/^The last one was final/);
    await confirm(page, 'Go back');

    await button(page, 'Complete order').click();
    await expect(dialog).toContainText('starts the warranty');
    await confirm(page, 'Complete order');
    await expect(region(page, 'Delivery')).toContainText('when the order was completed');
    await expect(region(page, 'Details')).toContainText(/Warranty until.*Included support until/);
  });

  test('support by the month has no final delivery', async ({ page, secondPage: client }) => {
    const title = `Site of ${username} (${orderNumber}) - Technical Support`;
    const support = await orderByApi(client, { category: 'support', tier: 'hours5', title, amount: 500 });
    await start(page);
    await start(page, support);
    await page.goto(`/office/orders?order=${support}`);

    await button(page, 'Make a delivery').click();

    await expect(page.getByRole('dialog').getByLabel('Title')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(0);
  });

  test("a delivery that was made by mistake is removed, also from the client's open page", async ({
    page,
    secondPage: client,
  }) => {
    await start(page);
    const data = { title: 'Report for somebody else' };
    await expect(await page.request.post(`/api/staff/orders/${orderNumber}/deliveries`, { data })).toBeOK();
    await client.goto(`/dashboard/progress?order=${orderNumber}`);
    await expect(button(region(client, data.title), 'Accept')).toBeVisible();
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(conversation(page), `Remove: ${data.title}`).dblclick();
    await confirm(page, 'Remove');

    await expect(region(page, 'Delivery')).toContainText('Nothing has been delivered yet.');
    await expect(main(client)).not.toContainText(data.title);
  });

  test('a founder opens requests for the client, and they and the order link to each other', async ({
    page,
    secondPage: client,
  }) => {
    const dialog = page.getByRole('dialog');
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(page, 'Open a request').click();
    await dialog.getByLabel('Subject').fill('You called about the form');
    await dialog.getByLabel('Message').fill('Short');
    await button(dialog, 'Open request').click();
    await expect(dialog.getByLabel('Message')).toHaveAccessibleDescription(/at least 10 characters/);
    await dialog.getByLabel('Message').fill('It sends nothing since Monday.');
    await button(dialog, 'Open request').dblclick();
    await expect(heading(page)).toHaveText('You called about the form');

    await region(page, 'Client').getByRole('link').click();
    await button(page, 'Open a request').click();
    await dialog.getByLabel('Subject').fill('And about the map');
    await dialog.getByLabel('Related order').selectOption(orderNumber);
    await dialog.getByLabel('Message').fill('It shows the old address.');
    await confirm(page, 'Open request');
    await main(page).getByRole('link', { name: orderNumber }).click();

    await expect(region(page, 'Support').getByRole('link')).toHaveText([
      'And about the map',
      'You called about the form',
    ]);
    expect(await getJson(client, '/api/support-requests')).toMatchObject([{ orderNumber }, { orderNumber }]);
  });
});
