import { type Furnish, json } from '../../../testing/every-route/furnishing.ts';
import { priced, shopOrder } from '../../../testing/sample-requests.ts';
import { pdf, postForm } from '../../../testing/support-forms.ts';

/** An update on the running order, a pending test with its targets, and an earlier site. */
export const furnish: Furnish = async ({ client, founder, runningOrder: running }) => {
  const pending = (await json(client.post('/orders', { category: 'pentest', ...priced('webApp') }))).data.orderNumber;
  await json(client.post(`/api/orders/${pending}/authorisation`, { targets: 'shop.example', confirmed: true }));
  const started = await json(founder.get(`/api/staff/orders/${running}`));
  const report = { fields: { title: 'First draft' }, files: [pdf()] };
  const update = await json(postForm(founder, `/api/staff/orders/${running}/news`, report));
  const earlier = await json(founder.post(`/api/staff/clients/${started.client.id}/sites`, { title: 'Old site' }));
  const stepIds = started.progress.map(({ id }: { id: string }) => id);

  return {
    ids: {
      orders: pending,
      steps: stepIds[0],
      news: update.id,
      'order-attachments': update.attachments[0].url.split('/').at(-1),
    },
    fields: { orderNumber: running },
    routes: {
      'POST /orders': shopOrder,
      'PATCH /api/staff/orders/{orderNumber}': { status: 'completed' },
      'DELETE /api/staff/orders/{orderNumber}': { orderNumber: earlier.orderNumber },
      'PATCH /api/staff/orders/{orderNumber}/steps': { stepIds: stepIds.toReversed(), seenStepIds: stepIds },
    },
    otherIds: [running, earlier.orderNumber, (await json(client.get(`/orders/${pending}`))).id],
  };
};
