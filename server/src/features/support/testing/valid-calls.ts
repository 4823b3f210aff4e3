import { type Furnish, json } from '../../../testing/every-route/furnishing.ts';
import { askForSupport, pdf } from '../../../testing/support-forms.ts';

export const furnish: Furnish = async ({ client, founder }) => {
  const request = await json(askForSupport(client, { files: [pdf()] }));
  await json(founder.post(`/api/staff/support-requests/${request.id}/notes`, { message: 'Ask about the basket.' }));

  const [first] = (await json(client.get(`/api/support-requests/${request.id}`))).messages;
  return {
    routes: { 'POST /api/support-requests/{id}/seen': { messageId: first.id } },
    ids: { 'support-requests': request.id, 'support-attachments': request.attachments[0].url.split('/').at(-1) },
  };
};
