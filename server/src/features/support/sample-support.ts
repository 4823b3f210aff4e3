import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { uploadKey } from '../../platform/uploads/stored-uploads.ts';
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

/** One answered request, with a file on the answer. */
export async function storeSampleSupport(
  transaction: Database,
  files: FileStore,
  client: Account,
  act: Act<Account>,
): Promise<void> {
  const asked = { ...act, now: new Date(act.now.getTime() - 26 * hourMs) };
  const answered = { ...act, now: new Date(act.now.getTime() - 24 * hourMs) };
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
    { author: 'staff', authorName: fullName(act.actor), message: answer, attachments: [file] },
    answered,
  );
}
