import type { SupportRequest, SupportThread, WaitingItem } from '@brace/contract';
import type { InferResult } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { Thread } from '../../platform/threads/thread.ts';
import { formatOrderNumber, isOrder } from '../orders/index.ts';

export const supportMessages = new Thread('supportMessages', 'supportAttachments', '/api/support-attachments');

/** Last updated first. */
export async function listRequests(
  database: Database,
  companyId: string,
  orderNumber?: string,
): Promise<SupportRequest[]> {
  let query = requests(database).where('request.companyId', '=', companyId);
  if (orderNumber) query = query.where(isOrder(orderNumber));
  return (await query.orderBy('request.updatedAt', 'desc').orderBy('request.id').execute()).map(toRequest);
}

export async function ownRequest(database: Database, companyId: string, id: string): Promise<SupportRequest> {
  const row = await requests(database)
    .where('request.id', '=', id)
    .where('request.companyId', '=', companyId)
    .executeTakeFirstOrThrow(noSuchRequest);
  return toRequest(row);
}

export async function withMessages(database: Database, request: SupportRequest): Promise<SupportThread> {
  return { ...request, messages: (await supportMessages.read(database, request.id)).toReversed() };
}

export function requestIdsOf(database: Database, companyId: string) {
  return database.selectFrom('supportRequests').select('id').where('companyId', '=', companyId);
}

/** A closed request waits for nobody. */
export async function unreadAnswers(database: Database, companyId: string): Promise<WaitingItem[]> {
  const notClosed = requestIdsOf(database, companyId).where('status', '!=', 'closed');
  const items: WaitingItem[] = [];
  for (const { subjectId: id, sentAt } of await supportMessages.lastUnread(database, notClosed)) {
    const request = await notClosed.select('subject').where('id', '=', id).executeTakeFirst();
    if (request) items.push({ kind: 'support', id, subject: request.subject, sentAt });
  }
  return items;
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
  const isEmergency = row.emergencyCents !== null;
  return { id, subject, category, priority, status, isEmergency, orderNumber, createdAt, updatedAt };
}
