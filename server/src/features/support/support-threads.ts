import { randomUUID } from 'node:crypto';
import type { NewSupportRequest, User } from '@brace/contract';
import type { Selectable } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { invalidFields } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion, sameVersion } from '../../platform/records/versions.ts';
import { searchText } from '../../platform/search/search-text.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { findOrder } from '../orders/index.ts';
import { isUrgent, waitFrom } from './support-hours.ts';
import { noSuchRequest } from './support-queries.ts';

export type RequestRow = Selectable<Tables['supportRequests']>;

export interface NewMessage {
  /** The side that it is written for, which is not the role when a founder asks for support. */
  author: User['role'];
  authorName: string;
  message: string;
  attachments: Attachment[];
}

/** Gives the request's id. Add its first message in the same transaction. */
export async function insertRequest(
  transaction: Database,
  userId: string,
  { subject, category, priority, orderNumber }: Omit<NewSupportRequest, 'message'>,
  { site, now }: Act,
): Promise<string> {
  const order = orderNumber ? await findOrder(transaction, userId, orderNumber) : undefined;
  if (orderNumber && !order) throw invalidFields({ orderNumber: 'invalid' });

  const id = randomUUID();
  const createdAt = now.toISOString();
  await transaction
    .insertInto('supportRequests')
    .values({
      id,
      userId,
      orderId: order?.id,
      subject,
      category,
      priority,
      status: 'open',
      isUrgent: isUrgent({ category, priority }) ? 1 : 0,
      ...waitFrom(now, { category, priority }, site.timeZone),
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

/** Also hands the request to the other side, reopening it if it was closed. */
export async function addMessage(
  transaction: Database,
  requestId: string,
  { author, authorName, message, attachments }: NewMessage,
  { site, now }: Act,
): Promise<void> {
  // With the request locked, two messages cannot take the same position.
  const request = await lockRequest(transaction, requestId);
  // Writing again does not send a waiting client to the back of the queue.
  const startsWaiting = author === 'client' && request.status !== 'open';
  await transaction
    .updateTable('supportRequests')
    .set({
      ...(startsWaiting && waitFrom(now, request, site.timeZone)),
      status: author === 'staff' ? 'answered' : 'open',
      updatedAt: now.toISOString(),
      version: nextVersion,
    })
    .where('id', '=', requestId)
    .execute();

  const { position } = await transaction
    .selectFrom('supportMessages')
    .select(({ fn }) => fn.countAll<number>().as('position'))
    .where('requestId', '=', requestId)
    .executeTakeFirstOrThrow();

  const messageId = randomUUID();
  await transaction
    .insertInto('supportMessages')
    .values({ id: messageId, requestId, position, author, authorName, message, createdAt: now.toISOString() })
    .execute();

  const rows = attachments.map(({ id, name, size }, index) => ({ id, messageId, position: index, name, size }));
  if (rows.length > 0) await transaction.insertInto('supportAttachments').values(rows).execute();
}

export async function closeRequest(database: Database, id: string, now: Date): Promise<void> {
  await database
    .updateTable('supportRequests')
    .set({ status: 'closed', updatedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', id)
    .where('status', '!=', 'closed')
    .execute();
}
