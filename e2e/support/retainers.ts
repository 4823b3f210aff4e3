import { expect } from '@playwright/test';
import { orderByApi } from './accounts.ts';
import { officePost } from './billing.ts';
import { getJson } from './forms.ts';

/** Gives the client an earlier site with a running retainer of ten hours. */
export async function retainerByApi(client, founder, title = 'Bakery site') {
  const { id: clientId } = await getJson(client, '/auth/me');
  await officePost(founder, `clients/${clientId}/sites`, { title });
  const [{ orderNumber: site }] = await getJson(client, '/orders');

  const support = { category: 'support', tier: 'hours10', amount: 900, title: `${title} (${site})` };
  const orderNumber = await orderByApi(client, support);
  const start = await founder.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status: 'inProgress' } });
  await expect(start).toBeOK();
  return { clientId, site, orderNumber };
}

export async function fillTime(scope, time, note) {
  await scope.getByLabel('Time spent').fill(time);
  await scope.getByLabel('What was done').fill(note);
}
