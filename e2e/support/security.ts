import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { orderByApi } from './accounts.ts';
import { officePost } from './billing.ts';
import { region } from './office.ts';
import { rootDir } from './portal.ts';

export const testOrder = { category: 'pentest', tier: 'webApp', title: 'Shop review', amount: 3500 };

export const findingsPage = (orderNumber) => `/dashboard/orders/${orderNumber}/findings`;
export const officeFindingsPage = (orderNumber) => `/office/orders/${orderNumber}/findings`;
export const findingLinks = (page) => region(page, 'Findings').getByRole('listitem').getByRole('link');
export const shownFinding = (page) => page.getByRole('article');

export const screenshot = {
  name: 'basket.png',
  mimeType: 'image/png',
  buffer: readFileSync(join(rootDir, 'server/src/features/security/demo/samples/basket.png')),
};

/** With a window that has not begun. */
export async function fillRules(page, targets) {
  await page.getByRole('textbox', { name: 'Targets' }).fill(targets);
  await page.getByLabel('Testing may start').fill('2099-03-01T09:00');
  await page.getByLabel('Testing must end').fill('2099-03-05T18:00');
  await page.getByLabel('Emergency contact').fill('Tom Night');
  await page.getByLabel('Their phone number').fill('+1 212 555 0142');
}

export async function fillFinding(page, { title, severity, cvss, description = 'It can be read by anybody.' }) {
  await page.getByLabel('Title').fill(title);
  if (cvss) await page.getByLabel('CVSS vector').fill(cvss);
  else await page.getByLabel('Severity').selectOption(severity);
  await page.getByRole('textbox', { name: 'What we found' }).fill(description);
}

export const sampleRules = {
  targets: ['shop.example.com'],
  startsAt: '2020-01-01',
  endsAt: '2099-01-01',
  contact: { name: 'Tom Night', phone: '+1 212 555 0142' },
};

/** Gives the number of the client's test, on which work has started. */
export async function startedTestByApi(client, founder, changes = {}) {
  const orderNumber = await orderByApi(client, { ...testOrder, ...changes });
  const data = { ...sampleRules, confirmed: true };
  await expect(await client.request.post(`/api/orders/${orderNumber}/rules`, { data })).toBeOK();
  const start = await founder.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status: 'inProgress' } });
  await expect(start).toBeOK();
  return orderNumber;
}

export async function findingByApi(founder, orderNumber, changes = {}) {
  const multipart = { title: 'Reset links never expire', description: 'It works twice.', severity: 'high', ...changes };
  const response = await founder.request.post(`/api/staff/orders/${orderNumber}/findings`, { multipart });
  await expect(response).toBeOK();
  return officePost(founder, `findings/${(await response.json()).id}/publish`);
}
