import { buffer } from 'node:stream/consumers';
import { demoFounder, logInByApi, newAccount, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { openStartedOrder, steps } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { getJson } from '../support/forms.ts';
import { mailTo, recipientOf, startMailServer } from '../support/mail.ts';
import { button, choosePassword, confirm, pressAndConfirm, region, resetLinkIn } from '../support/office.ts';
import { freePort } from '../support/processes.ts';
import { heading, main, open, submitButton } from '../support/screens.ts';

const premium = { tier: 'premium', amount: 10_000 };

test('a price typed in German is read as German, or refused', async ({ page, secondPage: client, portal }) => {
  const { email } = await signInAsNewClient(client, { language: 'bg' });
  const orderNumber = await orderByApi(client, premium);
  await logInByApi(page, demoFounder);
  await page.goto(`/office/orders?order=${orderNumber}&lang=de`);
  await button(page, 'Vereinbarten Preis festlegen').click();
  const price = page.getByLabel('Preis in US-Dollar');

  await price.fill('12,500.00');
  await price.press('Enter');
  await expect(price).toHaveAccessibleDescription(/etwa so: 12\.500,00/);
  await price.fill('12.500,00');
  await confirm(page, 'Festlegen und senden');

  expect((await mailTo(portal, email, /цена/i)).text).toMatch(/12\s500\s\$/);
  await client.goto(`/dashboard/progress?order=${orderNumber}`);
  await expect(main(client)).toContainText('The agreed price is $12,500.');
  await expect(main(client)).not.toContainText('$12,500+');
  await expect(button(client, 'Cancel order')).toBeEnabled();
});

test('the second to edit a step is told, keeps their text, and may then prevail', async ({ page, allowErrors }) => {
  allowErrors(/status of 409/);
  const { url, progress } = await openStartedOrder(page);
  const dialog = page.getByRole('dialog');

  await button(page, `Edit step: ${progress[0].title}`).click();
  await dialog.getByLabel('Title').fill('Mine');
  await expect(await page.request.patch(`${url}/steps/${progress[0].id}`, { data: { title: 'Theirs' } })).toBeOK();
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText(/Somebody else has changed this.*It now says: Theirs/);
  await expect(steps(page).first()).toContainText('Theirs');
  await confirm(page, 'Save');
  await expect(steps(page).first()).toContainText('Mine');

  await button(page, 'Move down: Mine').press('Enter');
  await expect(steps(page).nth(1)).toContainText('Mine');
  await expect(button(page, 'Move down: Mine')).toBeFocused();
  await button(page, 'Remove: Mine').click();
  await confirm(page, 'Remove');
  await expect(steps(page)).toHaveCount(progress.length - 1);
});

test('a reply is held back when another has gone out since its first word', async ({ page, allowErrors }) => {
  allowErrors(/status of 409/);
  await signInAsNewClient(page);
  const multipart = { subject: 'Price', category: 'billing', priority: 'low', message: 'What would it cost?' };
  const { id } = await (await page.request.post('/api/support-requests', { multipart })).json();
  await logInByApi(page, demoFounder);
  await page.clock.install();
  await page.goto(`/office/support?request=${id}`);
  const messages = page.getByRole('list', { name: 'Conversation' }).getByRole('listitem');

  await page.getByLabel('Your reply').fill('It costs 5000.');
  await page.request.post(`/api/staff/support-requests/${id}/messages`, { data: { message: 'It costs 9000.' } });
  await page.clock.runFor(30_000);
  await expect(messages).toHaveCount(2);
  await button(page, 'Send reply').click();
  await expect(main(page).getByRole('alert')).toContainText('Somebody else has changed this');

  await button(page, 'Send reply').click();
  await expect(messages).toHaveText([/What would/, /9000/, /5000/]);
});

test('a search ignores case, pages on the server, and exports what it found', async ({ page }) => {
  const { username } = await signInAsNewClient(page, { firstName: 'Иван' });
  for (let count = 0; count < 51; count++) await orderByApi(page, { title: '=1+1' });
  await logInByApi(page, demoFounder);
  await page.goto('/office/orders');
  const found = main(page).getByRole('listitem').filter({ hasText: 'ORD-' });

  await page.getByRole('searchbox').fill(`иван ${username}`);
  await expect(page).toHaveURL(/search=/);
  await page.reload();
  await expect(found).toHaveCount(50);
  await button(page, 'Show more').click();
  await expect(found).toHaveCount(51);

  await button(page, 'Export CSV').click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /semicolon/ }).click();
  const rows = String(await buffer(await (await download).createReadStream()))
    .trimEnd()
    .split('\r\n');
  expect(rows).toHaveLength(52);
  expect(rows[1]).toMatch(/;"?'=1\+1"?;/);
  expect(rows[1]).toContain('Иван');
});

test('an invited client gets in at a corrected address, can order support, and can be disabled', async ({
  page,
  secondPage: client,
  portal,
}) => {
  const account = newAccount();
  const dialog = page.getByRole('dialog');
  await logInByApi(page, demoFounder);
  await page.goto('/office/clients');

  await button(page, 'Invite a client').click();
  await dialog.getByLabel('First name').fill('Old');
  await dialog.getByLabel('Last name').fill('Friend');
  await dialog.getByLabel('Email').fill(`typo-${account.email}`);
  await confirm(page, 'Send invitation');
  await expect(heading(page)).toHaveText('Old Friend');
  await button(page, 'Correct email').click();
  await dialog.getByLabel('Email').fill(account.email);
  await confirm(page, 'Save');
  await button(page, 'Record an earlier site').click();
  await dialog.getByLabel('Title').fill('Old shop');
  await confirm(page, 'Save');
  await expect(region(page, 'Orders')).toContainText(/Old shop.*Earlier project/);

  const invitation = resetLinkIn((await mailTo(portal, account.email, /./)).text);
  await client.goto(invitation);
  await expect(heading(client)).toHaveText('Choose your password');
  await expect(main(client)).not.toContainText(/reset/i);
  await choosePassword(client, invitation, account.password);
  await logInByApi(client, account);
  await client.goto('/dashboard/new-order?tier=hours5');
  await expect(client.getByLabel('Project')).toContainText('Old shop');

  await page.reload();
  await pressAndConfirm(page, 'Disable account');
  expect((await client.request.get('/auth/me')).status()).toBe(401);
});

test('blocked days and slots cannot be booked until they are opened', async ({ page }) => {
  // A Wednesday that is further ahead than any other test books.
  const wednesday = new Date(Date.now() + 120 * 24 * 60 * 60_000);
  wednesday.setUTCDate(wednesday.getUTCDate() + 3 - wednesday.getUTCDay());
  const date = wednesday.toISOString().slice(0, 10);
  const freeSlots = async () => {
    const slots = await getJson(page, `/api/meetings/slots?date=${date}`);
    return slots.filter(({ available }) => available).length;
  };
  const day = page.getByRole('region', { name: /^Wed/ });
  await logInByApi(page, demoFounder);
  await page.goto('/office/calendar');

  await button(page, 'Block or open days').click();
  for (const label of ['First day', 'Last day']) await page.getByLabel(label).fill(date);
  await confirm(page, 'Save');
  await expect(button(day, 'Open the day')).toBeVisible();
  expect(await freeSlots()).toBe(0);

  await button(day, '09:00 Blocked').click();
  await expect(button(day, '09:00 Free')).toBeVisible();
  expect(await freeSlots()).toBe(1);
});

test.describe('a holiday of the site config', { tag: '@slow' }, () => {
  test.use({ ownPortal: { args: ['--demo'], siteConfig: { holidays: ['2099-01-01'] } } });

  test('is named in the week, and cannot be opened', async ({ page }) => {
    const day = page.getByRole('region', { name: /^Thu/ });
    await logInByApi(page, demoFounder);
    await page.goto('/office/calendar?week=2099-01-01');

    await expect(button(day, '09:00 Holiday')).toBeVisible();
    await expect(day.getByRole('button', { disabled: false })).toHaveCount(0);
    await expect(button(page.getByRole('region', { name: /^Fri/ }), 'Block the day')).toBeEnabled();
  });
});

test.describe('mail that the server refused', { tag: '@slow' }, () => {
  let port = 0;
  test.use({
    ownPortal: async ({ browserName: _ }, use) => {
      port = await freePort();
      await use({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
    },
  });

  test('shows in the inbox, and goes out on a retry', async ({ page, portal }) => {
    const mailServer = await startMailServer(port);
    const founder = { email: 'boss@agency.test', password: 'Seven-lanterns-42!' };
    try {
      const { email } = await signInAsNewClient(page);
      const clientsMails = () => mailServer.received.filter((mail) => recipientOf(mail) === email);
      // The confirmation link has to be out before the mailbox goes.
      await expect.poll(clientsMails).toHaveLength(1);
      mailServer.unknown.add(email);
      await orderByApi(page);
      await page.context().clearCookies();
      await choosePassword(page, resetLinkIn(await portal.command('staff', 'add', founder.email)), founder.password);
      await logInByApi(page, founder);
      await expect.poll(async () => (await getJson(page, '/api/staff/mail')).stuckCount).toBe(1);

      await page.goto('/office');
      await expect(region(page, 'Email that has not gone out')).toContainText(/received your order.*No such mailbox/);
      mailServer.unknown.clear();
      await button(page, 'Retry now').click();
      await expect.poll(clientsMails).toHaveLength(2);
    } finally {
      await mailServer.stop();
    }
  });

  test('shows on its enquiry, whose address can be corrected, and which can be deleted', async ({ page, portal }) => {
    const mailServer = await startMailServer(port);
    const founder = { email: 'boss@agency.test', password: 'Seven-lanterns-42!' };
    try {
      mailServer.unknown.add('lena@exampel.com');
      await open(page, '/contact');
      await page.getByLabel('First name').fill('Lena');
      await page.getByLabel('Last name').fill('Holt');
      await page.getByLabel('Email').fill('lena@exampel.com');
      await page.getByRole('combobox', { name: 'Service' }).selectOption('website');
      await page.getByRole('textbox', { name: 'Message' }).fill('We need a shop.');
      await submitButton(page).click();
      await expect(main(page).getByRole('status')).toContainText('lena@exampel.com');
      await choosePassword(page, resetLinkIn(await portal.command('staff', 'add', founder.email)), founder.password);
      await logInByApi(page, founder);
      const [{ id }] = await getJson(page, '/api/staff/enquiries');
      await page.request.post(`/api/staff/enquiries/${id}/replies`, { data: { message: 'Gladly.' } });
      await expect.poll(async () => (await getJson(page, `/api/staff/enquiries/${id}`)).hasFailedReply).toBe(true);

      await page.goto(`/office/enquiries?id=${id}`);
      await expect(main(page)).toContainText(/Reply not delivered.*This reply did not get out.*No such mailbox/);
      await button(page, 'Correct email').click();
      await page.getByRole('dialog').getByLabel('Email').fill('lena@example.com');
      await confirm(page, 'Save');
      await expect(main(page)).not.toContainText('Reply not delivered');
      await expect
        .poll(() => mailServer.received.find((mail) => recipientOf(mail) === 'lena@example.com')?.text)
        .toContain('Gladly.');

      await button(page, 'Delete enquiry').click();
      await confirm(page, 'Delete for good');
      await expect(main(page)).toContainText('No enquiries yet');
    } finally {
      await mailServer.stop();
    }
  });
});
