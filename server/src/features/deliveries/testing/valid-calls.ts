import type { Furnish } from '../../../testing/every-route/furnishing.ts';
import { json } from '../../../testing/every-route/furnishing.ts';
import { pdf, postForm } from '../../../testing/support-forms.ts';

/** An open one with a file. */
export const furnish: Furnish = async ({ founder, runningOrder }) => {
  const form = { fields: { title: 'The design' }, files: [pdf()] };
  const { id, attachments } = await json(postForm(founder, `/api/staff/orders/${runningOrder}/deliveries`, form));
  return { ids: { deliveries: id, 'delivery-files': attachments[0].url.split('/').at(-1) } };
};
