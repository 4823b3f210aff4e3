import type { NewSupportRequest, SentSupportMessage, SupportReply } from '@brace/contract';
import type { FastifyBaseLogger } from 'fastify';
import { createWithUploads } from '../../identity/writes/create-with-uploads.ts';
import type { KeyedCaller } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { fullName } from '../../platform/records/account.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import type { SupportNews } from './support-mails.ts';
import { announceMessage } from './support-mails.ts';
import { ownRequest, toLink } from './support-queries.ts';
import type { Moment, NewMessage } from './support-threads.ts';
import { addMessage, insertRequest } from './support-threads.ts';
import { refuseOverQuota } from './upload-quota.ts';

type Caller = KeyedCaller & { log: FastifyBaseLogger };

interface Destination {
  event: 'opened' | 'replied';
  /** Tells this call from the caller's others. */
  name: string;
  requestId(transaction: Database, moment: Moment): Promise<string>;
}

export function sendRequest(dependencies: Dependencies, caller: Caller, form: UploadForm<NewSupportRequest>) {
  return send(dependencies, caller, form, {
    event: 'opened',
    name: 'new',
    requestId: (transaction, moment) => insertRequest(transaction, caller.user.id, form.fields, moment),
  });
}

export function sendReply(dependencies: Dependencies, caller: Caller, form: UploadForm<SupportReply>, id: string) {
  return send(dependencies, caller, form, { event: 'replied', name: `replied ${id}`, requestId: async () => id });
}

function send(
  dependencies: Dependencies,
  caller: Caller,
  { fields, uploads }: UploadForm<SupportReply>,
  { event, name, requestId }: Destination,
): Promise<SentSupportMessage> {
  const { settings, clock } = dependencies;
  const call = { name: `support ${name}`, body: fields, uploads };

  return createWithUploads(dependencies, caller, call, async (transaction, client) => {
    const moment = { site: settings.site, now: clock() };
    await refuseOverQuota(transaction, client.id, uploads, settings.uploadQuotaMb);
    const id = await requestId(transaction, moment);
    const message = { event, client, authorName: fullName(client), message: fields.message, attachments: uploads };
    return postMessage(transaction, id, message, moment);
  });
}

/** Adds the message to the thread, and tells the other side. */
export async function postMessage(
  transaction: Database,
  id: string,
  message: Pick<SupportNews, 'event' | 'client'> & Omit<NewMessage, 'author'>,
  moment: Moment,
): Promise<SentSupportMessage> {
  await addMessage(transaction, id, { ...message, author: message.event === 'answered' ? 'staff' : 'client' }, moment);

  const request = await ownRequest(transaction, message.client.id, id);
  await announceMessage(transaction, { ...message, request, site: moment.site }, moment.now);
  return { id, attachments: message.attachments.map(toLink) };
}
