import { text } from 'node:stream/consumers';
import { logInByApi, newAccount, orderByApi } from '../support/accounts.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import { invitationIn, mailTo } from '../support/mail.ts';
import { button, choosePassword, confirm, officeTab, pressAndConfirm, region, resetLinkIn } from '../support/office.ts';
import { heading, main, open, sidebar, submitButton } from '../support/screens.ts';
import { fillRules } from '../support/security.ts';

const boss = { email: 'boss@agency.test', password: 'Seven-lanterns-42!' };
const report = { name: 'Доклад.txt', mimeType: 'text/plain', buffer: Buffer.from('The login accepts any password.') };

test.use({ ownPortal: {} });

test('a founder and a client go through a week, each in their own browser', async ({
  page: client,
  secondPage: founder,
  portal,
}) => {
  test.slow();
  const account = newAccount({ firstName: 'Иван', lastName: 'Petrov' });
  const { email } = account;
  const waiting = region(founder, 'Waiting for a founder');
  const clientFiles = [];
  client.on('request', (request) => clientFiles.push(request.url()));
  let orderNumber = '';

  await test.step('the first founder is made on the server', async () => {
    expect(portal.output()).toContain('staff add');
    await choosePassword(founder, resetLinkIn(await portal.command('staff', 'add', boss.email)), boss.password);
    await logInByApi(founder, boss);
    await founder.goto('/dashboard');
    await sidebar(founder).getByRole('link', { name: 'Office' }).click();
    await expect(waiting).toContainText('Nobody is waiting');
    await expect(main(founder)).toContainText('No mail server is set');
  });

  await test.step('an enquiry is answered', async () => {
    await open(client, '/contact');
    await client.getByLabel('First name').fill(account.firstName);
    await client.getByLabel('Last name').fill(account.lastName);
    await client.getByLabel('Email').fill(email);
    await client.getByRole('combobox', { name: 'Service' }).selectOption('security');
    await client.getByRole('textbox', { name: 'Message' }).fill('Can you test our <b>shop</b>?');
    await submitButton(client).click();
    await mailTo(portal, email, /received your message/);

    await founder.reload();
    await expect(waiting).toContainText('Due in 12 hours');
    await waiting.getByRole('link', { name: 'Can you test our <b>shop</b>?' }).click();
    await founder.getByLabel('Your reply').fill('Gladly. Please order it in the portal.');
    await button(founder, 'Send reply').click();
    expect((await mailTo(portal, email, /our answer/)).text).toContain('Gladly. Please order it');
  });

  await test.step('the test starts only once the client has named its targets', async () => {
    await signInAsConfirmedClient(client, portal, account);
    orderNumber = await orderByApi(client, { category: 'pentest', tier: 'webApp', title: 'Shop', amount: 3500 });
    await officeTab(founder, 'Inbox').click();
    await expect(waiting.getByRole('listitem')).toHaveText([/^Shop.*No targets yet/]);
    await waiting.getByRole('link', { name: 'Shop' }).click();
    await expect(button(founder, 'Start work')).toBeDisabled();

    await client.goto(`/dashboard/progress?order=${orderNumber}`);
    await button(client, 'Set the rules').click();
    await fillRules(client, 'shop.example.com');
    await button(client, 'Confirm the rules').click();
    await expect(main(client)).toContainText('Please confirm your authority');
    await client.getByRole('checkbox').check();
    await confirm(client, 'Confirm the rules');

    await founder.reload();
    await expect(region(founder, 'Rules of engagement')).toContainText(/shop\.example\.com.*Иван Petrov.*I own/s);
    await pressAndConfirm(founder, 'Start work');
    await mailTo(portal, email, /started/);
  });

  await test.step('steps and an update reach the open page of the client', async () => {
    await button(founder, 'Add step').click();
    await founder.getByRole('dialog').getByLabel('Title').fill('Debrief');
    await confirm(founder, 'Save');
    await button(founder, 'Start: Debrief').click();
    await expect(button(founder, 'Finish: Debrief')).toBeFocused();

    await button(founder, 'Post an update').click();
    await founder.getByLabel('Title').fill('First findings');
    await founder.getByLabel('Text (optional)').fill('SQL injection in the search box');
    await founder.getByRole('dialog').locator('[type=file]').setInputFiles(report);
    await expect(main(founder)).toContainText(report.name);
    await button(founder, 'Post update').click();

    await expect(region(client, 'Conversation and updates')).toContainText('SQL injection in the search box');
    await expect(region(client, 'Project board').getByRole('listitem').last()).toContainText(/Debrief\s*In progress/);
    const download = client.waitForEvent('download');
    await client.getByRole('link', { name: report.name }).click();
    expect(await text(await (await download).createReadStream())).toBe(String(report.buffer));
    const mail = await mailTo(portal, email, /an update on order/);
    expect(mail.text).toContain(orderNumber);
    expect(mail.text).toContain('First findings');
    expect(JSON.stringify(mail)).not.toContain('injection');
  });

  await test.step('a support request is answered, and its note stays in the office', async () => {
    const multipart = { subject: 'Shop is down', category: 'urgent', priority: 'high', message: 'Was that you?' };
    const { id } = await (await client.request.post('/api/support-requests', { multipart })).json();
    await officeTab(founder, 'Inbox').click();
    await expect(waiting.getByRole('listitem')).toHaveText([/^Shop is down.*Urgent/]);
    await waiting.getByRole('link').click();

    await founder.getByLabel('New note').fill('Their host again');
    await button(founder, 'Add note').click();
    await expect(region(founder, 'Internal notes').getByRole('listitem')).toContainText('Their host again');
    await founder.getByLabel('Your reply').fill('No, your host has an outage.');
    await button(founder, 'Send reply').click();
    await expect(main(founder)).toContainText('Answered');
    await button(founder, 'Mark as closed').click();
    await expect(button(founder, 'Reopen')).toBeVisible();

    await mailTo(portal, email, /answer.*Shop is down/i);
    await client.goto(`/dashboard/support?request=${id}`);
    await expect(main(client)).toContainText(/Closed.*your host has an outage/s);
    await expect(main(client)).not.toContainText('Their host again');
  });

  await test.step('a meeting is booked, and cancelled with notice', async () => {
    await sidebar(client).getByRole('link', { name: 'Meetings' }).click();
    await button(client, 'Next month').click();
    await client.getByRole('grid').getByRole('button', { disabled: false }).last().click();
    await client.locator('fieldset').getByRole('button', { disabled: false }).first().click();
    await client.getByLabel('Meeting type').selectOption('progress-review');
    await client.getByLabel('Title').fill('Go through the report');
    await submitButton(client).click();
    const { uid } = invitationIn(await mailTo(portal, email, /^Meeting booked/));

    await officeTab(founder, 'Calendar').click();
    await button(region(founder, 'Meetings'), 'Details').click();
    await button(founder, 'Cancel meeting').click();
    await founder.getByLabel('Reason').fill('We are both ill.');
    await confirm(founder, 'Cancel meeting');
    const notice = await mailTo(portal, email, /cancelled/);
    expect(notice.text).toContain('We are both ill.');
    expect(invitationIn(notice)).toMatchObject({ method: 'CANCEL', uid });
  });

  await test.step('the order is completed', async () => {
    await officeTab(founder, 'Orders').click();
    await founder.getByRole('link', { name: 'Shop' }).click();
    await pressAndConfirm(founder, 'Complete order');
    await mailTo(portal, email, /complete/);
    await client.goto('/dashboard');
    await expect(main(client).getByRole('definition')).toHaveText(['0', '1', '$3,500']);

    await officeTab(founder, 'Audit trail').click();
    await expect(main(founder).getByRole('listitem').filter({ hasText: orderNumber })).toHaveText([
      /^Order completed/,
      /^Update posted.*First findings/,
      /^Step’s status changed.*Not started → In progress/,
      /^Step added.*Debrief/,
      /^Work started/,
    ]);
  });

  await test.step('the client never gets the office or its code', async () => {
    await client.goto('/office/orders');
    await expect(heading(client)).toHaveText('Welcome back, Иван');
    await expect(client.getByRole('link', { name: 'Office' })).toHaveCount(0);
    expect(clientFiles.filter((url) => url.includes('/_mf/mf-office/'))).toEqual([]);
  });
});
