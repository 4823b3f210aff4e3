import type { SupportRequest, SupportThread } from '@brace/contract';
import type { InferResult } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { formatOrderNumber } from '../orders/index.ts';

/** Last updated first. */
export async function listRequests(database: Database, userId: string): Promise<SupportRequest[]> {
  const rows = await requests(database)
    .where('request.userId', '=', userId)
    .orderBy('request.updatedAt', 'desc')
    .orderBy('request.id')
    .execute();
  return rows.map(toRequest);
}

export async function ownRequest(database: Database, userId: string, id: string): Promise<SupportRequest> {
  const row = await requests(database)
    .where('request.id', '=', id)
    .where('request.userId', '=', userId)
    .executeTakeFirstOrThrow(noSuchRequest);
  return toRequest(row);
}

export async function withMessages(database: Database, request: SupportRequest): Promise<SupportThread> {
  const rows = await database
    .selectFrom('supportMessages')
    .select(['id', 'author', 'authorName', 'message', 'createdAt'])
    .where('requestId', '=', request.id)
    .orderBy('position')
    .execute();
  const files = await attachments(database)
    .where('requestId', '=', request.id)
    .orderBy('attachment.position')
    .execute();

  const messages = rows.map((row) => ({
    ...row,
    attachments: files.filter(({ messageId }) => messageId === row.id).map(toLink),
  }));
  return { ...request, messages };
}

export function attachments(database: Database) {
  return database
    .selectFrom('supportAttachments as attachment')
    .innerJoin('supportMessages as message', 'message.id', 'attachment.messageId')
    .select(['attachment.id', 'messageId', 'name', 'size']);
}

/** Those in the client's threads, whoever sent them. */
export function attachmentsOfClient(database: Database, userId: string) {
  return attachments(database).where('requestId', 'in', requestIdsOf(database, userId));
}

export function requestIdsOf(database: Database, userId: string) {
  return database.selectFrom('supportRequests').select('id').where('userId', '=', userId);
}

export function toLink({ id, name, size }: Attachment) {
  return { name, url: `/api/support-attachments/${id}`, size };
}

export function noSuchRequest(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such support request.');
}

export function requests(database: Database) {
  return database
    .selectFrom('supportRequests as request')
    .leftJoin('orders', 'orders.id', 'request.orderId')
    .selectAll('request')
    .select('orders.number');
}

export function toRequest(row: InferResult<ReturnType<typeof requests>>[number]): SupportRequest {
  const { id, subject, category, priority, status, number, createdAt, updatedAt } = row;
  const orderNumber = number === null ? null : formatOrderNumber(number);
  return { id, subject, category, priority, status, orderNumber, createdAt, updatedAt };
}
