import { expect } from '@playwright/test';
import {
  becomeClient,
  button,
  confirm,
  download,
  enterOffice,
  goTo,
  heading,
  main,
  open,
  region,
  replyAboutGlazes,
} from './lasting-steps.ts';

async function billAndStart(page) {
  await goTo(page, 'Office', 'Orders');
  await main(page).getByRole('link', { name: 'Pottery shop' }).click();
  await button(page, 'Confirm the order').click();
  await expect(page.getByRole('dialog')).toContainText('Deposit invoice$2,500.00');
  await confirm(page, 'Confirm and invoice');
  await button(page, 'Start work').click();
  await confirm(page, 'Start work');

  await button(page, 'Make a delivery').click();
  await page.getByRole('dialog').getByLabel('Title').fill('First draft');
  await confirm(page, 'Deliver');

  await main(page)
    .getByRole('link', { name: /INV-\d+/ })
    .first()
    .click();
  await button(page, 'Record a payment').click();
  await page.getByRole('dialog').getByLabel('Amount').fill('1000');
  await confirm(page, 'Record a payment');
}

async function answerRequest(page) {
  await goTo(page, 'Office', 'Support');
  await main(page).getByRole('link', { name: 'Which glaze photos?' }).click();
  await replyAboutGlazes(page);
}

/** On the fixture's own test. */
async function publishFinding(page) {
  await goTo(page, 'Office', 'Orders');
  await main(page).getByRole('link', { name: 'Тест на магазина' }).click();
  await page.getByRole('link', { name: 'Open the findings' }).click();
  await page.getByRole('link', { name: 'New finding' }).click();
  await page.getByLabel('Title').fill('Headers are missing');
  await page.getByLabel('Severity').selectOption('low');
  await page.getByRole('textbox', { name: 'What we found' }).fill('On every page.');
  await button(page, 'Save the draft').click();
  await button(page, 'Publish').click();
  await confirm(page, 'Publish');
  await expect(page.getByRole('article')).toContainText('On every page.');
}

async function readAuditTrail(page) {
  await goTo(page, 'Office', 'Audit trail');
  await expect(main(page).getByRole('listitem')).toContainText(['Request answered', 'Work started']);
}

async function seeResults(page) {
  await open(page, '/dashboard');
  const waiting = region(page, 'Waiting for you').getByRole('listitem');
  await expect(waiting.filter({ hasText: 'First draft' })).toBeVisible();
  await waiting.filter({ hasText: 'Pay $1,500.00' }).getByRole('link').click();
  await expect(heading(page)).toHaveText(/^Deposit invoice INV-/);
  expect(await download(page, 'Download PDF')).toMatch(/^%PDF-/);

  await goTo(page, 'Client portal', 'Support');
  await page.getByRole('link', { name: 'Which glaze photos?' }).click();
  await expect(main(page)).toContainText('All of them, please.');
}

export async function serveClientAndFounder(client, founder) {
  await becomeClient(client);
  await enterOffice(founder);
  await billAndStart(founder);
  await answerRequest(founder);
  await publishFinding(founder);
  await readAuditTrail(founder);

  await seeResults(client);
}
