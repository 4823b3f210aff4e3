import type { Furnish } from '../../../testing/every-route/furnishing.ts';
import { json } from '../../../testing/every-route/furnishing.ts';

export const furnish: Furnish = async ({ client, founder, runningOrder }) => {
  await founder.post(`/api/staff/orders/${runningOrder}/checklist`, { titles: ['The logo'] });
  const [item] = await json(client.get(`/api/orders/${runningOrder}/checklist`));
  return { ids: { 'checklist-items': item.id }, fields: { titles: ['The texts', 'The photos'] } };
};
