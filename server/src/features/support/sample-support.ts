import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import { fullName } from '../../platform/records/account.ts';
import { uploadKey } from '../../platform/uploads/stored-uploads.ts';
import { listOrders } from '../orders/index.ts';
import { addNote } from './handle-request.ts';
import { addMessage, insertRequest } from './support-threads.ts';

const request = {
  subject: 'How do we change the opening hours?',
  category: 'technical',
  priority: 'medium',
  orderNumber: 'ORD-1001',
} as const;
const question = 'We open an hour earlier from next month. Can we change that on the site ourselves?';
const answer = 'Yes, it takes a minute. The steps are in the attached file. Write again if anything is unclear.';
const steps = '1. Log in to the editor.\n2. Open Settings, then Opening hours.\n3. Change the times, and publish.\n';

const outage = {
  subject: 'The contact form shows an error',
  category: 'urgent',
  priority: 'high',
  message: 'Since this morning nobody can send the form. It only says that something went wrong.',
} as const;

export async function storeSampleSupport(transaction: Database, demo: Demo): Promise<void> {
  await storeAnswered(transaction, demo);
  await storeUrgent(transaction, demo);
}

/** With a file on the answer. */
async function storeAnswered(transaction: Database, { client, files, hoursAgo }: Demo): Promise<void> {
  const [asked, answered] = [hoursAgo(26), hoursAgo(24)];
  const file = { id: randomUUID(), name: 'opening-hours.txt', size: Buffer.byteLength(steps) };
  await files.write(uploadKey(file.id), steps);

  const id = await insertRequest(transaction, client.id, request, asked);
  await addMessage(
    transaction,
    id,
    { author: 'client', authorName: fullName(client), message: question, attachments: [] },
    asked,
  );
  await addMessage(
    transaction,
    id,
    { author: 'staff', authorName: fullName(answered.actor), message: answer, attachments: [file] },
    answered,
  );
}

async function storeUrgent(transaction: Database, { hotelier, hoursAgo }: Demo): Promise<void> {
  const site = (await listOrders(transaction, hotelier.id, {})).find(({ isEarlierWork }) => isEarlierWork);
  const id = await insertRequest(
    transaction,
    hotelier.id,
    { ...outage, orderNumber: site?.orderNumber ?? '' },
    hoursAgo(2),
  );

  const report = { author: 'client', authorName: fullName(hotelier), message: outage.message } as const;
  await addMessage(transaction, id, { ...report, attachments: [] }, hoursAgo(2));
  await addNote(transaction, id, 'Their mail password probably expired. Check that before we answer.', hoursAgo(1));
}
