import type { Furnish } from '../../../testing/every-route/furnishing.ts';
import { json } from '../../../testing/every-route/furnishing.ts';

export const furnish: Furnish = async ({ client, runningOrder }) => {
  const { id } = await json(client.post(`/api/orders/${runningOrder}/secrets`, { label: 'Hosting', value: 'hush' }));
  return { ids: { secrets: id } };
};
