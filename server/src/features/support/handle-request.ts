import type { SentSupportMessage } from '@brace/contract';
import { lockOwner } from '../../identity/accounts/lock-client.ts';
import { eraseTraces } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { addText } from '../../platform/records/staff-texts.ts';
import { nextVersion, refuseIfChanged } from '../../platform/records/versions.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { postMessage } from './send-message.ts';
import { anyRequest } from './staff-support-queries.ts';
import { auditRequest, supportActions } from './support-audit.ts';
import { waitFrom } from './support-hours.ts';
import { attachments } from './support-queries.ts';
import { closeRequest, lockRequest, type RequestRow } from './support-threads.ts';

export async function answerRequest(
  transaction: Database,
  id: string,
  { version, ...content }: { message: string; attachments: Attachment[]; version?: number },
  act: Act<Account>,
): Promise<SentSupportMessage> {
  const { request, client } = await lockWithClient(transaction, id);
  refuseIfChanged(request, version);

  const message = { ...content, event: 'answered', client, authorName: fullName(act.actor) } as const;
  const sent = await postMessage(transaction, id, message, act);
  await auditRequest(transaction, 'supportAnswered', request, act);
  return sent;
}

/** Leaves the request itself alone, so that the client cannot tell that there is a note. */
export async function addNote(transaction: Database, id: string, message: string, act: Act<Account>): Promise<void> {
  const { request } = await lockWithClient(transaction, id);
  await addText(transaction, 'supportNotes', { subjectId: id, message }, act);
  await auditRequest(transaction, 'noteAdded', request, act);
}

export async function openOrCloseRequest(
  transaction: Database,
  id: string,
  { status, version }: { status: 'open' | 'closed'; version?: number },
  act: Act,
): Promise<void> {
  const { request } = await lockWithClient(transaction, id);
  refuseIfChanged(request, version);
  if (request.status === status) return;

  if (status === 'closed') await closeRequest(transaction, id, act.now);
  else await reopen(transaction, request, act);
  await auditRequest(transaction, status === 'closed' ? 'supportClosed' : 'supportReopened', request, act);
}

/** Mails nobody. */
export async function deleteRequest(transaction: Database, id: string, act: Act): Promise<void> {
  const { request } = await lockWithClient(transaction, id);
  const files = await attachments(transaction).where('requestId', '=', id).execute();
  await act.discardUploads(files.map((file) => file.id));
  await transaction.deleteFrom('supportRequests').where('id', '=', id).execute();

  await eraseTraces(transaction, supportActions, id, { name: request.subject });
  await auditRequest(transaction, 'supportDeleted', { ...request, subject: '' }, act);
}

/** A client who never got an answer has been waiting all along. */
async function reopen(transaction: Database, request: RequestRow, { site, now }: Act): Promise<void> {
  const last = await transaction
    .selectFrom('supportMessages')
    .select('author')
    .where('requestId', '=', request.id)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const wait = last.author === 'staff' ? waitFrom(now, request, site.timeZone) : {};

  await transaction
    .updateTable('supportRequests')
    .set({ ...wait, status: 'open', updatedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', request.id)
    .execute();
}

async function lockWithClient(transaction: Database, id: string) {
  const client = await lockOwner(transaction, (await anyRequest(transaction, id)).client.id);
  return { client, request: await lockRequest(transaction, id) };
}
