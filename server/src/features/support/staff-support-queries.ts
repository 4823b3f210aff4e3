import { officePageSize, type StaffSupportRequest, type StaffSupportThread, type supportQuery } from '@brace/contract';
import type { InferResult } from 'kysely';
import type * as z from 'zod/mini';
import { clientColumns, toClientReference } from '../../identity/accounts/accounts.ts';
import { companyIdOf } from '../../identity/accounts/membership.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { comesAfter, filterBy, unknownCursor } from '../../platform/records/paging.ts';
import { heldMailAbout } from '../../platform/replies/held-mails.ts';
import { matchesSearch } from '../../platform/search/search-text.ts';
import { isOrder } from '../orders/index.ts';
import { readNotes } from './support-notes.ts';
import { noSuchRequest, requests, toRequest, withMessages } from './support-queries.ts';

/** Last updated first. */
export async function listAllRequests(
  database: Database,
  filters: z.infer<typeof supportQuery>,
): Promise<StaffSupportRequest[]> {
  const { limit = officePageSize, before, search, status, clientId, orderNumber } = filters;
  let query = withClients(database).orderBy('request.updatedAt', 'desc').orderBy('request.id', 'desc').limit(limit);
  if (clientId) query = query.where('request.companyId', '=', companyIdOf(database, clientId));
  if (orderNumber) query = query.where(isOrder(orderNumber));
  if (status) query = query.where(filterBy('request.status', status, filters));
  if (search)
    query = query.where(await matchesSearch(database, search, ['supportRequests as request', 'users', 'companies']));
  if (before) {
    const last = await requests(database).where('request.id', '=', before).executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ 'request.updatedAt': last.updatedAt, 'request.id': last.id }, 'desc'));
  }
  return (await query.execute()).map(toStaffRequest);
}

export async function anyRequest(database: Database, id: string): Promise<StaffSupportRequest> {
  return toStaffRequest(
    await withClients(database).where('request.id', '=', id).executeTakeFirstOrThrow(noSuchRequest),
  );
}

export async function staffThread(database: Database, id: string): Promise<StaffSupportThread> {
  const request = await anyRequest(database, id);
  const { messages } = await withMessages(database, request);
  const notes = await readNotes(database, id);
  return { ...request, messages, notes, heldMail: await heldMailAbout(database, id) };
}

function withClients(database: Database) {
  return requests(database)
    .innerJoin('users', 'users.id', 'request.userId')
    .innerJoin('companies', 'companies.id', 'request.companyId')
    .select(clientColumns);
}

function toStaffRequest(row: InferResult<ReturnType<typeof withClients>>[number]): StaffSupportRequest {
  return { ...toRequest(row), client: toClientReference(row), version: row.version };
}
