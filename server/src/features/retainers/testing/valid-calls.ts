import { type Furnish, json } from '../../../testing/every-route/furnishing.ts';
import { priced, shopOrder } from '../../../testing/sample-requests.ts';

/** A running retainer with time on it. */
export const furnish: Furnish = async ({ client, founder, runningOrder }) => {
  const support = { ...shopOrder, ...priced('hours5'), category: 'support', title: `Shop (${runningOrder})` };
  const { orderNumber } = (await json(client.post('/orders', support))).data;
  await json(founder.patch(`/api/staff/orders/${orderNumber}`, { status: 'inProgress' }));
  const time = { orderNumber, minutes: 30, note: 'Security updates' };
  const { id } = await json(founder.post('/api/staff/time', time));

  const onRetainer = ['/api', '/api/staff'].flatMap((side) => {
    const path = `${side}/retainers/{orderNumber}`;
    return [
      [`GET ${path}`, { orderNumber }],
      [`POST ${path}/end`, { orderNumber }],
      [`POST ${path}/resume`, { orderNumber }],
      [`POST ${path}/tier`, { orderNumber, tier: 'hours10' }],
    ];
  });
  return {
    ids: { time: id },
    routes: { ...Object.fromEntries(onRetainer), 'POST /api/staff/time': time },
    otherIds: [orderNumber],
  };
};
