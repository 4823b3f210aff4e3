import type { SentSupportMessage, SupportReply } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { alertFounders, endIfLongClosed } from './emergencies.ts';
import { announceClientsMessage } from './support-mails.ts';
import { ownRequest } from './support-queries.ts';
import { addMessage } from './support-threads.ts';

/** The client's message, on a request that they have just opened or on an earlier one. */
export async function sendMessage(
  transaction: Database,
  { id, event }: { id: string; event: 'opened' | 'replied' },
  { fields, uploads }: { fields: SupportReply; uploads: Attachment[] },
  settings: Settings,
  act: Act<Account>,
): Promise<SentSupportMessage> {
  const request = await endIfLongClosed(transaction, await ownRequest(transaction, act.actor.companyId, id), act.now);
  const message = { side: 'client', message: fields.message, attachments: uploads } as const;
  const { attachments } = await addMessage(transaction, id, message, act);
  await announceClientsMessage(transaction, event, request, message, act);

  const isNewCall = event === 'opened' || request.status === 'closed';
  if (request.isEmergency && isNewCall) await alertFounders(transaction, settings, request, act.now);
  return { id, attachments };
}
