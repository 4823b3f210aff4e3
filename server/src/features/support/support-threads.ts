import { randomUUID } from 'node:crypto';
import type { NewSupportRequest } from '@brace/contract';
import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { invalidFields } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion, sameVersion } from '../../platform/records/versions.ts';
import { searchText } from '../../platform/search/search-text.ts';
import type { NewMessage } from '../../platform/threads/thread.ts';
import { findOrder } from '../orders/index.ts';
import { agreedPrice } from './emergencies.ts';
import { isUrgent, waitFrom } from './support-hours.ts';
import { noSuchRequest, supportMessages } from './support-queries.ts';

export type RequestRow = Selectable<Tables['supportRequests']>;

/** Gives the request's id. Add its first message in the same transaction. */
export async function insertRequest(
  transaction: Database,
  { id: userId, companyId }: Account,
  request: Omit<NewSupportRequest, 'message'>,
  { site, now }: Act,
): Promise<string> {
  const { subject, category, priority, orderNumber } = request;
  const order = orderNumber ? await findOrder(transaction, companyId, orderNumber) : undefined;
  if (orderNumber && !order) throw invalidFields({ orderNumber: 'invalid' });
  const urgency = { category, priority, emergencyCents: await agreedPrice(transaction, companyId, request, site) };

  const id = randomUUID();
  const createdAt = now.toISOString();
  await transaction
    .insertInto('supportRequests')
    .values({
      id,
      userId,
      companyId,
      orderId: order?.id,
      subject,
      ...urgency,
      status: 'open',
      isUrgent: isUrgent(urgency) ? 1 : 0,
      ...waitFrom(now, urgency, site),
      searchText: searchText(subject),
      createdAt,
      updatedAt: createdAt,
    })
    .execute();
  return id;
}

export function lockRequest(transaction: Database, id: string): Promise<RequestRow> {
  return transaction
    .updateTable('supportRequests')
    .set(sameVersion)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(noSuchRequest);
}

export interface RequestMessage extends NewMessage {
  /** For an answer that was written before the client's latest message, so that the request goes on waiting. */
  isOvertaken?: boolean;
}

/** Also hands the request to the other side, reopening it if it was closed. */
export async function addMessage(transaction: Database, requestId: string, message: RequestMessage, act: Act<Account>) {
  const { site, now } = act;
  // With the request locked, two messages cannot take the same position.
  const request = await lockRequest(transaction, requestId);
  // Writing again does not send a waiting client to the back of the queue.
  const startsWaiting = message.side === 'client' && request.status !== 'open';
  const keepsWaiting = message.isOvertaken && request.status === 'open';
  await transaction
    .updateTable('supportRequests')
    .set({
      ...(startsWaiting && waitFrom(now, request, site)),
      status: message.side === 'staff' && !keepsWaiting ? 'answered' : 'open',
      updatedAt: now.toISOString(),
      version: nextVersion,
    })
    .where('id', '=', requestId)
    .execute();

  return supportMessages.add(transaction, requestId, message, act);
}

export async function closeRequest(database: Database, id: string, now: Date): Promise<void> {
  await database
    .updateTable('supportRequests')
    .set({ status: 'closed', updatedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', id)
    .where('status', '!=', 'closed')
    .execute();
}
