import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import type { Account } from '../../platform/records/account.ts';
import type { NewMessage } from '../../platform/threads/thread.ts';
import { storeSampleUpload } from '../../platform/uploads/sample-upload.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { listOrders, lockOrder, sampleProject } from '../orders/index.ts';
import { postOrderMessage } from './order-messages.ts';
import { endWait } from './waiting-conversations.ts';

const logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="28"/></svg>\n';

export async function storeSampleConversation(transaction: Database, demo: Demo): Promise<void> {
  const { client, developer, files, hoursAgo } = demo;
  const order = await sampleProject(transaction);

  /** Without an author, it is the founder's. */
  function post(hours: number, message: string, author?: Account, attachments: Attachment[] = []) {
    const act = hoursAgo(hours);
    const side = author ? 'client' : 'staff';
    return postOrderMessage(transaction, order, { side, message, attachments }, { ...act, actor: author ?? act.actor });
  }

  const attachments = [await storeSampleUpload(files, 'logo.svg', logo)];
  await post(200, 'Here is the new logo. Could the team page come before the prices?', client, attachments);
  await post(196, 'Thank you, it is in. We have moved the team page up.');
  await post(30, 'I will set up the domain on our side. Which records do you need?', developer);
  await post(5, 'One A record for the bare domain, and a CNAME for www. We will send the values on launch day.');
  await endWait(transaction, order.id);

  const [bakery] = (await listOrders(transaction, demo.baker.companyId, {})).filter(({ startedAt }) => startedAt);
  if (!bakery) return;
  const question: NewMessage = { side: 'client', message: 'Можем ли да добавим и страница с торти?', attachments: [] };
  const asked = { ...hoursAgo(4), actor: demo.baker };
  await postOrderMessage(transaction, await lockOrder(transaction, bakery.id, asked.now), question, asked);
}
