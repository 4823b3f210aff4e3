import { expect } from '@playwright/test';
import { demoFounder, logInByApi, orderByApi } from './accounts.ts';
import { button, region } from './office.ts';

export const orderPage = (orderNumber) => `/dashboard/progress?order=${orderNumber}`;
export const conversation = (page) => region(page, 'Conversation and updates');
export const timeline = (page) => conversation(page).getByRole('listitem');
export const messageField = (page) => conversation(page).getByRole('textbox');
export const waitingRows = (page) => region(page, 'Waiting for you').getByRole('listitem');

/** A website of the page's client, on which work has started. `founder` calls the office's API for it. */
export async function runningOrder(page, request, changes = {}) {
  const orderNumber = await orderByApi(page, changes);
  const path = `/api/staff/orders/${orderNumber}`;
  await logInByApi({ request }, demoFounder);
  await expect(await request.patch(path, { data: { status: 'inProgress' } })).toBeOK();

  async function founder(part, data) {
    const response = await request.post(`${path}/${part}`, { data });
    await expect(response).toBeOK();
    return response.json();
  }
  return { orderNumber, founder };
}

export async function sendMessage(page, text) {
  await messageField(page).fill(text);
  await button(conversation(page), 'Send').click();
  await expect(messageField(page)).toHaveValue('');
}

export async function fillSecret(page, label, value) {
  await button(page, 'Share a password safely').click();
  await page.getByLabel('What it is for').fill(label);
  await page.getByLabel('Password or key').fill(value);
}
