import { text } from 'node:stream/consumers';
import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { endLogin, holdNextWrite, requestByApi, textFile } from '../support/forms.ts';
import { button, confirm, region } from '../support/office.ts';
import { heading, logIn, main } from '../support/screens.ts';

test.beforeEach(({ allowErrors }) => allowErrors(/status of 401/));

async function downloadedText(page, start) {
  const download = page.waitForEvent('download');
  await start();
  return text(await (await download).createReadStream());
}

test('the login page says that the login has ended, and leads back to the changed targets', async ({ page }) => {
  const account = await signInAsNewClient(page);
  const orderNumber = await orderByApi(page, { category: 'pentest', tier: 'webApp', amount: 3500 });
  await page.request.post(`/api/orders/${orderNumber}/authorisation`, {
    data: { targets: 'old.example', confirmed: true },
  });
  await page.goto(`/dashboard/progress?order=${orderNumber}`);
  await button(page, 'Change the rules').click();
  await page.getByRole('textbox', { name: 'Targets' }).fill('new.example');

  // The page finds out by itself, at its next look at the order.
  await endLogin(page);
  await expect(main(page).getByRole('status')).toContainText('Your login has ended');
  await logIn(page, account);

  await expect(page.getByRole('textbox', { name: 'Targets' })).toHaveValue('new.example');
});

test("a founder's dialog opens again with what was typed", async ({ page }) => {
  await signInAsNewClient(page);
  const orderNumber = await orderByApi(page);
  await logInByApi(page, demoFounder);
  await page.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status: 'inProgress' } });
  await page.goto(`/office/orders?order=${orderNumber}`);
  await button(page, 'Add step').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Debrief');

  const { held } = await holdNextWrite(page, `/api/staff/orders/${orderNumber}/steps`);
  await button(page, 'Save').click();
  await endLogin(page);
  await (await held).continue();
  await logIn(page, demoFounder);
  await confirm(page, 'Save');

  await expect(region(page, 'Project board').getByRole('listitem').last()).toContainText('Debrief');
});

test('a file is downloaded after the next login, from its link or from its address', async ({ page }) => {
  const account = await signInAsNewClient(page);
  const { id, attachments } = await requestByApi(page, { attachments: textFile('notes.txt', 'The notes.') });
  await page.goto(`/dashboard/support?request=${id}`);
  // A call that is still to come would find the login ended before the click does.
  await expect(region(page, 'Who pays')).toContainText('quote');

  await endLogin(page);
  await page.getByRole('link', { name: 'notes.txt' }).click();
  await expect(main(page).getByRole('status')).toContainText('Your login has ended');
  expect(await downloadedText(page, () => logIn(page, account))).toBe('The notes.');
  await expect(heading(page)).toHaveText('Price');
  await expect(region(page, 'Who pays')).toContainText('quote');

  await endLogin(page);
  await page.goto(attachments[0].url);
  await expect(main(page).getByRole('status')).toContainText('the file will be downloaded');
  expect(await downloadedText(page, () => logIn(page, account))).toBe('The notes.');
});
