import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import { insertHeldMail } from '../../platform/replies/held-mails.ts';
import type { NewMessage } from '../../platform/threads/thread.ts';
import { storeSampleUpload } from '../../platform/uploads/sample-upload.ts';
import { listOrders } from '../orders/index.ts';
import { addNote } from './handle-request.ts';
import { addMessage, closeRequest, insertRequest } from './support-threads.ts';

const request = {
  subject: 'How do we change the opening hours?',
  category: 'technical',
  priority: 'medium',
  orderNumber: 'ORD-1001',
} as const;
const question = 'We open an hour earlier from next month. Can we change that on the site ourselves?';
const answer = 'Yes, it takes a minute. The steps are in the attached file. Write again if anything is unclear.';
const steps = '1. Log in to the editor.\n2. Open Settings, then Opening hours.\n3. Change the times, and publish.\n';

const heldReply = {
  reason: 'otherSender',
  sender: 'front-desk@example.com',
  subject: `Re: ${request.subject}`,
  message: 'This was passed on to me. Can we also enter other hours for public holidays?',
} as const;

const gallery = {
  subject: 'The photo gallery is slow on phones',
  wish: 'Readers tell us that the trail photos take ages to load. Could you have a look?',
  answer: 'The photos now come in the size of the screen, and load as one scrolls.',
};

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

/** With a file on the answer, and a reply by mail that is held. */
async function storeAnswered(transaction: Database, { client, files, hoursAgo }: Demo): Promise<void> {
  const [asked, answered] = [hoursAgo(26), hoursAgo(24)];
  const file = await storeSampleUpload(files, 'opening-hours.txt', steps);

  const id = await insertRequest(transaction, client, request, asked);
  await addMessage(
    transaction,
    id,
    { side: 'client', message: question, attachments: [] },
    { ...asked, actor: client },
  );
  await addMessage(transaction, id, { side: 'staff', message: answer, attachments: [file] }, answered);

  const about = { kind: 'support', recordId: id, accountId: client.id, recipient: client.email };
  await insertHeldMail(transaction, { ...heldReply, ...about }, hoursAgo(3));
}

/** One of the demo's client that was dealt with some days ago. Gives its id. */
export async function storeClosedSample(transaction: Database, { client, hoursAgo }: Demo, orderNumber: string) {
  const [asked, answered] = [hoursAgo(76), hoursAgo(72)];
  const id = await insertRequest(transaction, client, { ...request, subject: gallery.subject, orderNumber }, asked);
  const wish: NewMessage = { side: 'client', message: gallery.wish, attachments: [] };

  await addMessage(transaction, id, wish, { ...asked, actor: client });
  await addMessage(transaction, id, { side: 'staff', message: gallery.answer, attachments: [] }, answered);
  await closeRequest(transaction, id, answered.now);
  return id;
}

async function storeUrgent(transaction: Database, { hotelier, hoursAgo }: Demo): Promise<void> {
  const site = (await listOrders(transaction, hotelier.companyId, {})).find(({ isEarlierWork }) => isEarlierWork);
  const id = await insertRequest(
    transaction,
    hotelier,
    { ...outage, orderNumber: site?.orderNumber ?? '' },
    hoursAgo(2),
  );

  const report: NewMessage = { side: 'client', message: outage.message, attachments: [] };
  await addMessage(transaction, id, report, { ...hoursAgo(2), actor: hotelier });
  await addNote(transaction, id, 'Their mail password probably expired. Check that before we answer.', hoursAgo(1));
}
