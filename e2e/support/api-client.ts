import { expect, request } from '@playwright/test';
import { deployClient } from '../../server/src/operations/release-command/deploy-client.ts';
import { signInAsNewClient } from './accounts.ts';

export const basicOrder = { category: 'web-dev', tier: 'basic', title: 'Bakery site', description: '', amount: 2500 };

/** A new client without a browser. It keeps its cookies, which hold for every port of localhost. */
export async function signedInApi(portal) {
  const api = await request.newContext({ baseURL: portal.url });
  return { api, account: await signInAsNewClient({ request: api }) };
}

/** With a new token for the package. A call takes milliseconds, where a command takes more than a second. */
export async function deployApi(portal, packageName, ...flags) {
  return deployClient(portal.url, (await portal.command('token', 'create', packageName, ...flags)).trim());
}

export function askForSupport(api, content, origin = '') {
  const attachments = { name: 'Бележки.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  const fields = { subject: 'The basket is empty', category: 'technical', priority: 'high' };
  const multipart = { ...fields, message: 'It forgets everything on the second page.', attachments };
  return api.post(`${origin}/api/support-requests`, { multipart });
}

/** Gives the path from which the file can be downloaded. */
export async function upload(api, content, origin = '') {
  const response = await askForSupport(api, content, origin);
  await expect(response).toBeOK();
  return (await response.json()).attachments[0].url;
}
