import type { Furnish } from '../../../testing/every-route/furnishing.ts';
import { json } from '../../../testing/every-route/furnishing.ts';
import { pdf, postForm } from '../../../testing/support-forms.ts';

/** A message with a file, which waits in the inbox. */
export const furnish: Furnish = async ({ client, runningOrder }) => {
  const form = { fields: { message: 'Here is the brief.' }, files: [pdf()] };
  const message = await json(postForm(client, `/api/orders/${runningOrder}/messages`, form));

  return {
    ids: { messages: message.id, 'order-message-files': message.attachments[0].url.split('/').at(-1) },
    routes: { 'POST /api/orders/{orderNumber}/messages/seen': { messageId: message.id } },
  };
};
