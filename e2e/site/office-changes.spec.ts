import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { openStartedOrder, steps } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  doubleClickAround,
  getJson,
  holdNextWrite,
  loseNextAnswer,
  meetingByApi,
  messages,
  requestByApi,
  textFile,
} from '../support/forms.ts';
import { button, confirm, region, stopLookingForChanges } from '../support/office.ts';
import { heading, main } from '../support/screens.ts';

test.describe('when the other founder has changed the board meanwhile', () => {
  test.beforeEach(({ allowErrors }) => allowErrors(/status of 40[49]/));

  test("one's title and the other's text both survive", async ({ page }) => {
    const { url, progress } = await openStartedOrder(page);
    await button(page, `Edit step: ${progress[0].title}`).click();
    await page.getByRole('dialog').getByLabel('Title').fill('My title');
    await page.request.patch(`${url}/steps/${progress[0].id}`, { data: { description: 'Their text' } });

    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Somebody else has changed this');
    await confirm(page, 'Save');

    await expect(steps(page).first()).toContainText(/My title.*Their text/);
  });

  test('a draft that has outlasted a reload is still held back', async ({ page }) => {
    const { url, progress } = await openStartedOrder(page);
    await button(page, `Edit step: ${progress[0].title}`).click();
    await page.getByRole('dialog').getByLabel('Title').fill('Mine');
    await page.request.patch(`${url}/steps/${progress[0].id}`, { data: { title: 'Theirs' } });

    await page.reload();
    await button(page, 'Save').click();

    await expect(page.getByRole('alert')).toContainText('It now says: Theirs');
  });

  test('a move from the old order is refused, and the new order is shown', async ({ page }) => {
    const { url, progress } = await openStartedOrder(page);
    const [first, second, third] = progress;
    await stopLookingForChanges(page);
    await page.request.patch(`${url}/steps/${first.id}`, { data: { position: 3 } });

    await button(page, `Move up: ${third.title}`).click();

    await expect(page.getByRole('alert')).toContainText('Somebody else has changed this');
    await expect(steps(page).first()).toContainText(second.title);
  });

  test('a step that is gone is said to be, and leaves the page', async ({ page }) => {
    const { url, progress } = await openStartedOrder(page);
    await stopLookingForChanges(page);
    await page.request.delete(`${url}/steps/${progress[1].id}`);

    await button(page, `Start: ${progress[1].title}`).click();

    await expect(page.getByRole('alert')).toHaveText(/^This is gone/);
    await expect(steps(page)).toHaveCount(progress.length - 1);
  });
});

test("a double click opens a dialog and moves a step once, and one's own retry is no conflict", async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await signInAsNewClient(page);
  const orderNumber = await orderByApi(page);
  await logInByApi(page, demoFounder);
  await page.goto(`/office/orders?order=${orderNumber}`);
  const dialog = page.getByRole('dialog');

  await doubleClickAround(page, button(page, 'Start work'), () => expect(dialog).toBeVisible());
  await loseNextAnswer(page, `/api/staff/orders/${orderNumber}`);
  await button(dialog, 'Start work').click();
  await expect(dialog.getByRole('alert')).toContainText('Network error');
  await confirm(page, 'Start work');

  const [first, second] = (await getJson(page, `/api/staff/orders/${orderNumber}`)).progress;
  const moves = [];
  page.on('request', (request) => request.method() === 'PATCH' && moves.push(request.url()));
  await doubleClickAround(page, button(page, `Move down: ${first.title}`), async () => {
    await expect(steps(page).first()).toContainText(second.title);
    await expect(page.locator('ol[aria-busy=true]')).toHaveCount(0);
  });
  await button(page, `Finish: ${first.title}`).click();
  await expect(steps(page).nth(1)).toContainText(new RegExp(`${first.title}Completed`));
  expect(moves).toHaveLength(2);
});

test('a double click blocks a day once, and the notice of a meeting in it lasts until that is cancelled', async ({
  page,
}) => {
  await signInAsNewClient(page, { firstName: 'Blocked' });
  const { startTime } = await meetingByApi(page, 5);
  await logInByApi(page, demoFounder);
  await page.goto(`/office/calendar?week=${startTime.slice(0, 10)}`);
  const day = page.locator('section section').filter({ hasText: 'Blocked Client' });
  const notice = page.getByText(/still stand \(1\)/);

  await doubleClickAround(page, button(day, 'Block the day'), () => expect(notice).toBeVisible());
  await page.reload();
  await expect(button(day, 'Open the day')).toBeVisible();
  await expect(notice).toBeVisible();

  await day.getByRole('button', { name: 'Blocked Client' }).click();
  await button(page, 'Cancel meeting').click();
  await page.getByLabel('Reason').fill('We are away.');
  await confirm(page, 'Cancel meeting');
  await expect(notice).toHaveCount(0);
  await page.getByLabel('Show').selectOption('cancelled');
  await expect(region(page, 'Meetings')).toContainText('We are away.');
});

test('a dialog stays open while it saves, and so can show its failure', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  const { url } = await openStartedOrder(page);
  const dialog = page.getByRole('dialog');
  await button(page, 'Add step').click();
  await dialog.getByLabel('Title').fill('Debrief');
  const { held } = await holdNextWrite(page, `${url}/steps`);
  await button(page, 'Save').click();
  await expect(button(dialog, 'Go back')).toBeDisabled();

  await page.keyboard.press('Escape');
  await (await held).abort();

  await expect(dialog.getByRole('alert')).toContainText('Network error');
  await expect(dialog.getByLabel('Title')).toHaveValue('Debrief');
});

test('a slot can be blocked while another is still being saved', async ({ page }) => {
  // Further ahead than anybody can book.
  const week = new Date(Date.now() + 200 * 24 * 60 * 60_000).toISOString().slice(0, 10);
  const day = page.getByRole('region', { name: /^Tue/ });
  await logInByApi(page, demoFounder);
  await page.goto(`/office/calendar?week=${week}`);
  const { held } = await holdNextWrite(page, '/api/staff/calendar/slots');

  await button(day, '09:00 Free').click();
  const first = await held;
  await button(day, '10:00 Free').click();
  await first.continue();

  await expect(day.getByRole('button', { name: /Blocked/ })).toHaveText(['09:00 Blocked', '10:00 Blocked']);
});

test('closing a request while answering it is no conflict, and spam can be deleted with its files', async ({
  page,
}) => {
  await signInAsNewClient(page);
  const { id, attachments } = await requestByApi(page, { attachments: textFile('spam.txt') });
  await logInByApi(page, demoFounder);
  await page.goto(`/office/support?request=${id}`);

  await page.getByLabel('Your reply').fill('Please stop.');
  await button(page, 'Mark as closed').click();
  await expect(button(page, 'Reopen')).toBeVisible();
  await button(page, 'Send reply').click();
  await expect(messages(page)).toHaveCount(2);

  await button(page, 'Delete request').click();
  await confirm(page, 'Delete for good');
  await expect(heading(page)).toHaveText('Support');
  expect((await page.request.get(attachments[0].url)).status()).toBe(404);
});

test('completing an order leaves its unfinished steps undone, unless the founder says otherwise', async ({ page }) => {
  const { progress } = await openStartedOrder(page);
  await button(page, `Finish: ${progress[0].title}`).click();
  await expect(steps(page).first()).toContainText('Completed');

  await button(page, 'Complete order').click();
  await expect(page.getByLabel('Unfinished steps')).toHaveAccessibleDescription(new RegExp(progress.at(-1).title));
  await confirm(page, 'Complete order');

  await expect(steps(page).filter({ hasText: 'Not done' })).toHaveCount(progress.length - 1);
});

test('cancelling a website names the support that goes with it, and both sides see why', async ({
  page,
  secondPage: client,
}) => {
  await signInAsNewClient(client);
  const website = await orderByApi(client);
  const title = `Bakery site (${website}) - Technical Support`;
  const support = await orderByApi(client, { category: 'support', tier: 'hours5', title, amount: 500 });
  await client.goto(`/dashboard/progress?order=${support}`);
  await expect(main(client)).toContainText('Support costs $500 a month');
  await expect(main(client)).not.toContainText('deposit');

  await logInByApi(page, demoFounder);
  await page.request.patch(`/api/staff/orders/${website}`, { data: { status: 'inProgress' } });
  await page.goto(`/office/orders?order=${website}`);
  await button(page, 'Cancel order').click();
  await expect(page.getByRole('dialog')).toContainText(`${support} (5 hours a month)`);
  await page.getByLabel('Reason').fill('The bakery has closed.');
  await confirm(page, 'Cancel order');

  await client.reload();
  await expect(main(client)).toContainText(`cancelled together with its website, ${website}`);
  await client.goto(`/dashboard/progress?order=${website}`);
  for (const side of [page, client]) {
    await expect(main(side)).toContainText('The bakery has closed.');
    await expect(region(side, 'Project board')).not.toContainText('In progress');
  }
});
