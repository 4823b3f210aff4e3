import type { SentSupportMessage, SupportReply } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import { announceMessage, type SupportNews } from './support-mails.ts';
import { ownRequest, toLink } from './support-queries.ts';
import { addMessage, type NewMessage } from './support-threads.ts';

/** The client's message, on a request that they have just opened or on an earlier one. */
export function sendMessage(
  transaction: Database,
  { id, event }: { id: string; event: 'opened' | 'replied' },
  { fields, uploads }: UploadForm<SupportReply>,
  act: Act<Account>,
): Promise<SentSupportMessage> {
  const client = act.actor;
  const message = { event, client, authorName: fullName(client), message: fields.message, attachments: uploads };
  return postMessage(transaction, id, message, act);
}

/** Adds the message to the thread, and tells the other side. */
export async function postMessage(
  transaction: Database,
  id: string,
  message: Pick<SupportNews, 'event' | 'client'> & Omit<NewMessage, 'author'>,
  act: Act,
): Promise<SentSupportMessage> {
  await addMessage(transaction, id, { ...message, author: message.event === 'answered' ? 'staff' : 'client' }, act);

  const request = await ownRequest(transaction, message.client.id, id);
  await announceMessage(transaction, { ...message, request, site: act.site }, act.now);
  return { id, attachments: message.attachments.map(toLink) };
}
