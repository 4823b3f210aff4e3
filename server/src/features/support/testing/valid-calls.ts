import { type Furnish, json } from '../../../testing/every-route/furnishing.ts';
import { askForSupport, pdf } from '../../../testing/support-forms.ts';

export const furnish: Furnish = async ({ client }) => {
  const request = await json(askForSupport(client, { files: [pdf()] }));

  return {
    ids: { 'support-requests': request.id, 'support-attachments': request.attachments[0].url.split('/').at(-1) },
  };
};
