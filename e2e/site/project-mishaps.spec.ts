import { truncate, writeFile } from 'node:fs/promises';
import { logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { addMemberByApi } from '../support/company.ts';
import { signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  attach,
  attached,
  endLogin,
  fillRequest,
  getJson,
  loseNextAnswer,
  messages,
  textFile,
} from '../support/forms.ts';
import { button, confirm, region } from '../support/office.ts';
import {
  conversation,
  fillSecret,
  messageField,
  orderPage,
  runningOrder,
  timeline,
  waitingRows,
} from '../support/project.ts';
import { heading, logIn, main, sidebar, submitButton } from '../support/screens.ts';

const slow = { tag: '@slow' };

test.describe('on a running order', slow, () => {
  let account;
  let orderNumber;
  let founder;
  const partOf = (page, part) => getJson(page, `/api/orders/${orderNumber}/${part}`);

  test.beforeEach(async ({ page, request }) => {
    account = await signInAsNewClient(page);
    ({ orderNumber, founder } = await runningOrder(page, request));
  });

  test('a bad message is refused at its field, and its draft outlasts a reload and an ended login', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of (400|401)/);
    await page.goto(orderPage(orderNumber));
    await button(page, 'Send').click();
    await expect(messageField(page)).toHaveAccessibleDescription('Write a message, or attach a file');
    await expect(messageField(page)).toBeFocused();

    await messageField(page).fill('x'.repeat(20_001));
    await expect(messageField(page)).toHaveAccessibleDescription('This text is too long');

    const tooLarge = test.info().outputPath('film.mov');
    await writeFile(tooLarge, '');
    await truncate(tooLarge, 100 * 1024 * 1024 + 1);
    await messageField(page).fill('The film');
    await attach(page, tooLarge);
    await expect(page.getByRole('alert')).toHaveText('film.mov: Each file can be at most 100 MB');

    await page.reload();
    await expect(messageField(page)).toHaveValue('The film');
    await endLogin(page);
    await logIn(page, account);
    await expect(messageField(page)).toHaveValue('The film');
  });

  test('a file alone is a message, and is sent once although its answer is lost', async ({ page, allowErrors }) => {
    allowErrors(/ERR_FAILED/);
    await page.goto(orderPage(orderNumber));
    await loseNextAnswer(page, `/api/orders/${orderNumber}/messages`);
    await attach(page, textFile('logo.svg', '<svg/>'));
    await expect(attached(page)).toHaveCount(1);
    await button(page, 'Send').click();
    await expect(page.getByRole('alert')).toContainText('Failed to send message');

    await button(page, 'Send').dblclick();
    await expect(attached(page)).toHaveCount(0);
    await expect(timeline(page)).toHaveText([/logo\.svg/]);
  });

  test('a secret is checked, shared once, copied as typed and erased, and the browser never stores it', async ({
    page,
    context,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const value = ' s3cr3t \n\tline two\n';
    const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state, location]));
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(orderPage(orderNumber));

    await fillSecret(page, ' ', value);
    await button(page, 'Share').click();
    await expect(page.getByLabel('What it is for')).toHaveAccessibleDescription(/^This field is required/);
    await expect(page.getByLabel('Password or key')).toHaveValue(value);
    await expect(page.getByLabel('Password or key')).toHaveAttribute('spellcheck', 'false');

    await page.getByLabel('What it is for').fill('Hosting');
    await loseNextAnswer(page, `/api/orders/${orderNumber}/secrets`);
    await button(page, 'Share').click();
    await expect(page.getByRole('alert')).toContainText('Network error');
    expect(await stored()).not.toContain('s3cr3t');
    await confirm(page, 'Share');

    await button(page, 'Reveal: Hosting').dblclick();
    await button(page, 'Copy').click();
    await expect(region(page, 'Secrets')).toContainText('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(value);
    expect(await stored()).not.toContain('s3cr3t');
    await button(page, 'Hide: Hosting').dblclick();
    await expect(button(page, 'Reveal: Hosting')).toBeEnabled();
    expect(await partOf(page, 'secrets')).toMatchObject([{ reveals: [{ side: 'client' }] }]);

    await button(page, 'Reveal: Hosting').click();
    await expect(region(page, 'Secrets').getByRole('textbox')).toHaveValue(value);
    await button(page, 'Erase: Hosting').click();
    await confirm(page, 'Erase');
    await expect(region(page, 'Secrets')).toContainText(/Erased by Test Client.*Revealed by Test Client/);
    await expect(region(page, 'Secrets').getByRole('textbox')).toHaveCount(0);
  });

  test('an objection needs a reason, is made once, and leaves the delivery open to acceptance', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const { id } = await founder('deliveries', { title: 'The design' });
    const reason = page.getByLabel('What should we change?');
    await page.goto(orderPage(orderNumber));
    await expect(region(page, 'The design')).toContainText('counts as accepted after');
    await expect(region(page, 'The design')).not.toContainText('warranty');

    await button(page, 'Ask for changes').click();
    await button(page, 'Ask for changes').click();
    await expect(reason).toHaveAccessibleDescription(/^This field is required/);
    await reason.fill('Too dark.');
    await page.reload();
    await expect(reason).toHaveValue('Too dark.');

    await loseNextAnswer(page, `/api/deliveries/${id}/object`);
    await button(page, 'Ask for changes').click();
    await expect(page.getByRole('alert')).toContainText('Network error');
    await button(page, 'Ask for changes').click();
    await button(page, 'Accept it as it is').click();
    await confirm(page, 'Accept');
    await expect(main(page)).toContainText('“The design” is accepted');
    await expect(timeline(page)).toHaveText([/Accepted/, /Too dark/, /Delivered/]);
  });

  test('an answer to a delivery that has been replaced meanwhile is refused, and the text stays', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of 409/);
    await founder('deliveries', { title: 'First' });
    await page.goto(orderPage(orderNumber));
    await button(page, 'Accept').click();
    await founder('deliveries', { title: 'Second' });
    await button(page.getByRole('dialog'), 'Accept').click();
    await expect(page.getByRole('alert')).toContainText('replaced or withdrawn');
    await confirm(page, 'Not yet');

    await button(region(page, 'Second'), 'Ask for changes').click();
    await page.getByLabel('What should we change?').fill('The footer.');
    await founder('deliveries', { title: 'Third' });
    await button(region(page, 'Second'), 'Ask for changes').click();
    await expect(page.getByRole('alert')).toContainText('send us your text as a message');
    await expect(page.getByLabel('What should we change?')).toHaveValue('The footer.');
    await expect(button(region(page, 'Third'), 'Accept')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(region(page, 'Second')).toBeHidden();
  });

  test.describe('on a phone west of the agency', () => {
    test.use({ viewport: { width: 360, height: 740 }, timezoneId: 'Pacific/Honolulu' });

    test('what needs an answer comes first, a long conversation is paged, and only what was seen is read', async ({
      page,
    }) => {
      const { acceptBy } = await founder('deliveries', { title: 'The design' });
      await founder('checklist', { titles: ['Logo', 'Texts'] });
      for (let number = 1; number <= 25; number++) await founder('messages', { message: `Note ${number}.` });
      const format = { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' } as const;

      await page.goto(orderPage(orderNumber));
      await expect(timeline(page)).toHaveCount(20);
      await expect(region(page, 'The design')).toContainText(new Date(acceptBy).toLocaleDateString('en', format));
      const cards = ['The design', 'We need from you', 'Project board', 'Conversation and updates'];
      const tops = await Promise.all(cards.map(async (name) => (await region(page, name).boundingBox()).y));
      expect(tops).toEqual(tops.toSorted((first, second) => first - second));

      await page.goto('/dashboard');
      await expect(waitingRows(page)).toHaveText([/The design/, /Logo.*and 1 more/, /We have written/]);
      await page.getByRole('link', { name: 'Read' }).click();
      await expect(timeline(page).first()).toBeInViewport();
      await expect.poll(async () => (await partOf(page, 'messages')).some(({ isUnread }) => isUnread)).toBe(false);

      await button(conversation(page), 'Show earlier').click();
      await expect(timeline(page)).toHaveCount(26);
      await expect(timeline(page).last()).toContainText('Delivered: The design');
    });
  });

  test('the dashboard skips a kind that a newer server has', async ({ page }) => {
    await founder('messages', { message: 'Hello.' });
    const known = await getJson(page, '/api/waiting');
    await page.route('/api/waiting', (route) => route.fulfill({ json: [{ kind: 'survey', id: '1' }, ...known] }));
    await page.goto('/dashboard');

    await expect(waitingRows(page)).toHaveText([/We have written to you/]);
    await expect(main(page)).toContainText('One thing waits for you.');
  });
});

test.describe('a technical member', slow, () => {
  let memberPath;

  test.beforeEach(async ({ page: owner, secondPage: member, portal }) => {
    await signInAsConfirmedClient(owner, portal);
    await logInByApi(member, await addMemberByApi(owner, portal, 'technical', { firstName: 'Theo' }));
    memberPath = `/api/company/members/${(await getJson(member, '/auth/me')).id}`;
  });

  test('is told that an owner orders, authorises and cancels', async ({ page: owner, secondPage: member }) => {
    await member.goto(orderPage(await orderByApi(owner, { category: 'pentest', tier: 'webApp', amount: 3500 })));
    await expect(region(member, 'Rules of engagement')).toContainText('Only an owner of your company confirms');
    await expect(region(member, 'Before we start')).toContainText('Only an owner of your company can cancel');
    await expect(main(member).getByRole('button', { name: /Cancel order|rules/ })).toHaveCount(0);

    await member.getByRole('link', { name: 'Back to orders' }).click();
    await expect(main(member)).toContainText('An owner places new ones');
    await expect(member.locator('a[href*="new-order"]')).toHaveCount(0);
  });

  test("opens a request from an order, which links back, and is not the owner's “You”", async ({
    page: owner,
    secondPage: member,
    request,
  }) => {
    const { orderNumber } = await runningOrder(owner, request);
    await member.goto(orderPage(orderNumber));
    await member.getByRole('link', { name: 'New support request' }).click();
    await expect(member.getByLabel('Related order')).toHaveValue(orderNumber);
    await fillRequest(member, 'The basket');
    await submitButton(member).click();
    await expect(messages(member)).toHaveText([/^You/]);
    const id = new URL(member.url()).searchParams.get('request');
    await member.getByRole('link', { name: orderNumber }).click();
    await expect(region(member, 'Support requests').getByRole('listitem')).toHaveText([/^The basket/]);

    await expect(
      await request.post(`/api/staff/support-requests/${id}/messages`, { multipart: { message: 'Fixed.' } }),
    ).toBeOK();
    await owner.goto('/dashboard');
    await waitingRows(owner).getByRole('link', { name: 'Read' }).click();
    await expect(messages(owner)).toHaveText([/^Theo Client/, /Fixed/]);
    await expect.poll(() => getJson(owner, '/api/waiting')).toEqual([]);
  });

  test('who becomes billing with the order open lands on a dashboard without orders', async ({
    page: owner,
    secondPage: member,
    allowErrors,
  }) => {
    allowErrors(/status of 403/);
    await member.goto(orderPage(await orderByApi(owner)));
    await expect(messageField(member)).toBeVisible();
    await expect(await owner.request.patch(memberPath, { data: { role: 'billing' } })).toBeOK();

    await expect(region(member, 'Your role: billing')).toBeVisible();
    await expect(main(member)).not.toContainText(/Bakery site|Active orders/);
    await expect(main(member).getByRole('link')).toHaveText(['Company details', 'Contact support', 'All invoices']);
    await expect(sidebar(member).getByRole('link')).toHaveText(['Dashboard', 'Invoices', 'Settings']);
  });

  test('who has become an owner gets to the order form, though their tab still has the old role', async ({
    page: owner,
    secondPage: member,
  }) => {
    await member.goto('/dashboard');
    await expect(region(member, 'Recent orders')).toContainText('No orders yet');
    await expect(await owner.request.patch(memberPath, { data: { role: 'owner' } })).toBeOK();

    await member.goto('/dashboard/new-order');

    await expect(heading(member)).toHaveText('Order a service');
  });

  test('who is removed with the order open no longer finds it', async ({
    page: owner,
    secondPage: member,
    allowErrors,
  }) => {
    allowErrors(/status of 404/);
    await orderByApi(owner);
    await member.goto('/dashboard');
    await member.getByRole('link', { name: 'Bakery site' }).click();
    await expect(heading(member)).toHaveText('Bakery site');
    await expect(await owner.request.delete(memberPath)).toBeOK();

    await expect(main(member)).toContainText('Order not found');
    await expect(sidebar(member).getByRole('link', { name: 'New order' })).toBeVisible();
    // With the list held back, only the cache could show an order.
    await member.route('/orders?limit=3', () => {});
    await sidebar(member).getByRole('link', { name: 'Dashboard' }).click();
    await expect(region(member, 'Recent orders').getByRole('status')).toBeVisible();
    await expect(main(member)).not.toContainText('Bakery site');
  });
});
