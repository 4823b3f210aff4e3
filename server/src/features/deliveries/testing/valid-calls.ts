import type { Furnish } from '../../../testing/every-route/furnishing.ts';
import { json } from '../../../testing/every-route/furnishing.ts';
import { pdf, postForm } from '../../../testing/support-forms.ts';

/** One with an objection, and an open one with a file. */
export const furnish: Furnish = async ({ client, founder, runningOrder }) => {
  const path = `/api/staff/orders/${runningOrder}/deliveries`;
  const first = await json(founder.post(path, { title: 'A sketch' }));
  await client.post(`/api/deliveries/${first.id}/object`, { message: 'Less green, please.' });

  const form = { fields: { title: 'The design' }, files: [pdf()] };
  const { id, attachments } = await json(postForm(founder, path, form));
  return { ids: { deliveries: id, 'delivery-files': attachments[0].url.split('/').at(-1) } };
};
