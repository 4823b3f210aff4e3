import { expect } from '@playwright/test';
import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from './accounts.ts';
import { region } from './office.ts';

export const steps = (page) => region(page, 'Project board').getByRole('listitem');

/** A new client's order, started, and open in the office. */
export async function openStartedOrder(page) {
  await signInAsNewClient(page);
  const orderNumber = await orderByApi(page);
  const url = `/api/staff/orders/${orderNumber}`;
  await logInByApi(page, demoFounder);
  const { progress } = await (await page.request.patch(url, { data: { status: 'inProgress' } })).json();
  await page.goto(`/office/orders?order=${orderNumber}`);
  await expect(steps(page)).toHaveCount(progress.length);
  return { url, progress, orderNumber };
}
