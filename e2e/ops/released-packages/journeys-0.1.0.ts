import { expect } from '@playwright/test';
import {
  becomeClient,
  button,
  confirm,
  enterOffice,
  goTo,
  main,
  open,
  region,
  replyAboutGlazes,
} from './lasting-steps.ts';

async function runOrder(page) {
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Pottery shop' }).click();
  await button(page, 'Start work').click();
  await confirm(page, 'Start work');

  await button(page, 'Add step').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Fotos');
  await confirm(page, 'Save');
  await button(page, 'Edit step: Fotos').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Photos');
  await confirm(page, 'Save');
  await button(page, 'Move up: Photos').click();
  await expect(region(page, 'Project board').getByRole('listitem').nth(-2)).toContainText('Photos');
  await button(page, 'Start: Photos').click();
  await expect(button(page, 'Finish: Photos')).toBeVisible();

  await page.getByLabel('Title').fill('First draft');
  await button(page, 'Post update').click();
  await expect(region(page, 'Updates').getByRole('listitem')).toContainText(['First draft']);
  await button(page, 'Complete order').click();
  await confirm(page, 'Complete order');
}

async function answerRequest(page) {
  await goTo(page, 'Office', 'Inbox');
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Which glaze photos?' }).click();
  await replyAboutGlazes(page);
}

async function answerEnquiry(page) {
  await goTo(page, 'Office', 'Inbox');
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Трябва ни магазин' }).click();
  await page.getByLabel('Your reply').fill('Gladly, by March.');
  await button(page, 'Send reply').click();
  await expect(main(page)).toContainText('Answered');
}

async function keepCalendar(page) {
  await goTo(page, 'Office', 'Calendar');
  // A Wednesday that is further ahead than anything the fixture has booked or blocked.
  const wednesday = new Date(Date.now() + 120 * 24 * 60 * 60_000);
  wednesday.setUTCDate(wednesday.getUTCDate() + 3 - wednesday.getUTCDay());
  await button(page, 'Block or open days').click();
  for (const label of ['First day', 'Last day'])
    await page.getByLabel(label).fill(wednesday.toISOString().slice(0, 10));
  await confirm(page, 'Save');
  const day = page.getByRole('region', { name: /^Wed/ });
  await button(day, '09:00 Blocked').click();
  await expect(button(day, '09:00 Free')).toBeVisible();

  await button(region(page, 'Meetings').getByRole('listitem').filter({ hasText: 'First look' }), 'Details').click();
  await button(page, 'Cancel meeting').click();
  await page.getByLabel('Reason').fill('We are both ill.');
  await confirm(page, 'Cancel meeting');
}

async function lookUpClient(page) {
  await goTo(page, 'Office', 'Clients');
  await main(page).getByRole('link', { name: 'Lena Holt-Petrova' }).click();
  await expect(region(page, 'Orders')).toContainText(/Pottery shop.*Completed/);
}

async function readAuditTrail(page) {
  await goTo(page, 'Office', 'Audit trail');
  await expect(main(page).getByRole('listitem')).toContainText([
    'Meeting cancelled',
    'Time opened',
    'Time blocked',
    'Enquiry answered',
    'Request answered',
    'Order completed',
    'Update posted',
    'Step reordered',
    'Work started',
  ]);
}

async function seeResults(page) {
  await open(page, '/dashboard/orders');
  await main(page).getByRole('listitem').getByRole('button').click();
  await page.getByRole('link', { name: 'View progress' }).click();
  await expect(region(page, 'Recent updates')).toContainText('First draft');
  await expect(page.getByRole('list', { name: 'Completed' })).toContainText('Photos');
  await goTo(page, 'Client portal', 'Meetings');
  await expect(main(page)).toContainText('No upcoming meetings');
  await goTo(page, 'Client portal', 'Support');
  await page.getByRole('link', { name: 'Which glaze photos?' }).click();
  await expect(page.getByRole('list', { name: 'Conversation' })).toContainText('All of them, please.');
}

export async function serveClientAndFounder(client, founder) {
  await becomeClient(client);
  await enterOffice(founder);
  await runOrder(founder);
  await answerRequest(founder);
  await answerEnquiry(founder);
  await keepCalendar(founder);
  await lookUpClient(founder);
  await readAuditTrail(founder);

  await seeResults(client);
}
