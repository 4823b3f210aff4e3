import {
  type Enquiry,
  type enquiryQuery,
  officePageSize,
  type StaffEnquiry,
  type StaffEnquiryDetail,
} from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { comesAfter, unknownCursor } from '../../platform/records/paging.ts';
import { heldMailAbout } from '../../platform/replies/held-mails.ts';
import { matchesSearch, searchText } from '../../platform/search/search-text.ts';
import { hasStatus, readReplies, withDelivery } from './reply-delivery.ts';

export async function listEnquiries(
  database: Database,
  { limit = officePageSize, before, search, status }: z.infer<typeof enquiryQuery>,
): Promise<StaffEnquiry[]> {
  let query = database.selectFrom('enquiries').selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
  if (status) query = query.where(hasStatus(database, status));
  if (search) query = query.where(await matchesSearch(database, search, ['enquiries']));
  if (before) {
    const last = database.selectFrom('enquiries').select(['createdAt', 'id']).where('id', '=', before);
    query = query.where(comesAfter(await last.executeTakeFirstOrThrow(unknownCursor), 'desc'));
  }
  return withDelivery(database, await query.limit(limit).execute());
}

export async function readEnquiry(database: Database, id: string): Promise<StaffEnquiryDetail> {
  const rows = await database.selectFrom('enquiries').selectAll().where('id', '=', id).execute();
  const [enquiry] = await withDelivery(database, rows);
  if (!enquiry) throw noSuchEnquiry();
  return { ...enquiry, replies: await readReplies(database, id), heldMail: await heldMailAbout(database, id) };
}

export function noSuchEnquiry(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such enquiry.');
}

export function enquirySearchText(enquiry: Omit<Enquiry, 'serviceType'>): string {
  const { firstName, lastName, email, phone, company, message } = enquiry;
  return searchText(firstName, lastName, email, phone, company, message);
}
