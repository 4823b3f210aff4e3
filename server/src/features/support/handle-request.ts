import type { NewSupportRequest, SentSupportMessage } from '@brace/contract';
import { lockClient } from '../../identity/accounts/lock-client.ts';
import { lockCompany } from '../../identity/accounts/membership.ts';
import { eraseTraces } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion, refuseIfChanged } from '../../platform/records/versions.ts';
import { eraseRepliesTo } from '../../platform/replies/held-mails.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import { anyRequest } from './staff-support-queries.ts';
import { auditRequest, supportActions } from './support-audit.ts';
import { waitFrom } from './support-hours.ts';
import { announceFoundersMessage } from './support-mails.ts';
import { insertNote } from './support-notes.ts';
import { supportMessages } from './support-queries.ts';
import {
  addMessage,
  closeRequest,
  insertRequest,
  lockRequest,
  type RequestMessage,
  type RequestRow,
} from './support-threads.ts';

interface Answer extends Omit<RequestMessage, 'side'> {
  version?: number;
}

export async function answerRequest(
  transaction: Database,
  id: string,
  { version, ...content }: Answer,
  act: Act<Account>,
): Promise<SentSupportMessage> {
  const request = await lockWithCompany(transaction, id);
  refuseIfChanged(request, version);

  const message = { ...content, side: 'staff' } as const;
  const { attachments } = await addMessage(transaction, id, message, act);
  await announceFoundersMessage(transaction, 'answered', request, message, act);
  await auditRequest(transaction, 'supportAnswered', request, act);
  return { id, attachments };
}

/** For what a client has asked by phone or by mail, so it waits for the agency as their own request would. */
export async function openForClient(
  transaction: Database,
  clientId: string,
  { fields, uploads }: UploadForm<NewSupportRequest>,
  act: Act<Account>,
): Promise<SentSupportMessage> {
  const id = await insertRequest(transaction, await lockClient(transaction, clientId), fields, act);
  const message = { side: 'staff', message: fields.message, attachments: uploads } as const;
  const { attachments } = await supportMessages.add(transaction, id, message, act);

  const request = await lockRequest(transaction, id);
  await announceFoundersMessage(transaction, 'openedForYou', request, message, act);
  await auditRequest(transaction, 'supportOpened', request, act);
  return { id, attachments };
}

/** Leaves the request itself alone, so that the client cannot tell that there is a note. */
export async function addNote(transaction: Database, id: string, message: string, act: Act<Account>): Promise<void> {
  const request = await lockWithCompany(transaction, id);
  await insertNote(transaction, id, message, act);
  await auditRequest(transaction, 'noteAdded', request, act);
}

export async function openOrCloseRequest(
  transaction: Database,
  id: string,
  { status, version }: { status: 'open' | 'closed'; version?: number },
  act: Act,
): Promise<void> {
  const request = await lockWithCompany(transaction, id);
  refuseIfChanged(request, version);
  if (request.status === status) return;

  if (status === 'closed') await closeRequest(transaction, id, act.now);
  else await reopen(transaction, request, act);
  await auditRequest(transaction, status === 'closed' ? 'supportClosed' : 'supportReopened', request, act);
}

/** Mails nobody. */
export async function deleteRequest(transaction: Database, id: string, act: Act): Promise<void> {
  const request = await lockWithCompany(transaction, id);
  await supportMessages.erase(
    transaction,
    transaction.selectFrom('supportRequests').select('id').where('id', '=', id),
    act,
  );
  await eraseRepliesTo(transaction, [id], act);
  await transaction.deleteFrom('supportRequests').where('id', '=', id).execute();

  await eraseTraces(transaction, supportActions, id, { name: request.subject });
  await auditRequest(transaction, 'supportDeleted', { ...request, subject: '' }, act);
}

/** A client who never got an answer has been waiting all along. */
async function reopen(transaction: Database, request: RequestRow, { site, now }: Act): Promise<void> {
  const [last] = await supportMessages.read(transaction, request.id, { limit: 1 });
  const wait = last?.author === 'staff' ? waitFrom(now, request, site) : {};

  await transaction
    .updateTable('supportRequests')
    .set({ ...wait, status: 'open', updatedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', request.id)
    .execute();
}

async function lockWithCompany(transaction: Database, id: string): Promise<RequestRow> {
  await lockCompany(transaction, (await anyRequest(transaction, id)).client.companyId);
  return lockRequest(transaction, id);
}
