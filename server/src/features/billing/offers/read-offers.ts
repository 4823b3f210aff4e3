import type { Offer, Right } from '@brace/contract';
import { depositSums, officePageSize, roleHas, type staffOfferQuery } from '@brace/contract';
import type { InferResult } from 'kysely';
import { sql } from 'kysely';
import type * as z from 'zod/mini';
import { findAccountByEmail } from '../../../identity/accounts/accounts.ts';
import { companyIdOf, refuseWithoutRight } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, fieldRefusal } from '../../../platform/http/api-error.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
import { matchesSearch } from '../../../platform/search/search-text.ts';
import { hashToken } from '../../../platform/text/secret-token.ts';
import { formatOrderNumber, isOrder } from '../../orders/index.ts';
import { offerNumbers } from '../records/document-numbers.ts';
import { pricesOf } from '../records/priced-lines.ts';

export type OffersQuery = ReturnType<typeof allOffers>;
export type OfferRecord = ReturnType<typeof toRecord>;

export function allOffers(database: Database) {
  const owner = database.selectFrom('users').select('users.id').where('companyRole', '=', 'owner');

  return database
    .selectFrom('offers')
    .leftJoin('orders', 'orders.id', 'offers.orderId')
    .leftJoin('orders as sites', 'sites.id', 'offers.siteId')
    .selectAll('offers')
    .select(['orders.number as orderNumber', 'sites.number as siteOrderNumber'])
    .select(
      owner
        .where('users.companyId', '=', sql.ref<string>('offers.companyId'))
        .orderBy('users.createdAt')
        .orderBy('users.id')
        .limit(1)
        .as('clientId'),
    );
}

/** Every read for a client starts here. An address that matches gives no company an offer. */
export function offeredTo(database: Database, companyId: string): OffersQuery {
  return allOffers(database).where('offers.companyId', '=', companyId);
}

function noSuchOffer(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such offer.');
}

export function depositCentsOf(
  offer: Pick<Offer, 'category' | 'isChangeRequest' | 'subtotalCents' | 'taxPercent'>,
): number {
  if (offer.isChangeRequest || offer.category === 'support') return 0;
  return depositSums(offer.subtotalCents, offer.taxPercent).totalCents;
}

function toRecord(row: InferResult<OffersQuery>[number], today: string) {
  const priced = { ...row, ...pricesOf(row), isChangeRequest: row.isChangeRequest === 1 };
  const terms: string[] = JSON.parse(row.terms);

  return {
    ...priced,
    number: offerNumbers.format(row.number),
    status: row.status === 'open' && row.validUntil < today ? ('expired' as const) : row.status,
    depositCents: depositCentsOf(priced),
    terms,
    orderNumber: row.orderNumber === null ? null : formatOrderNumber(row.orderNumber),
    siteOrderNumber: row.siteOrderNumber === null ? null : formatOrderNumber(row.siteOrderNumber),
  };
}

export async function readOffers(query: OffersQuery, moment: Moment): Promise<OfferRecord[]> {
  return (await query.execute()).map((row) => toRecord(row, todayOf(moment)));
}

/** By its id or its number. */
export async function readOffer(among: OffersQuery, idOrNumber: string, moment: Moment): Promise<OfferRecord> {
  const [offer] = await readOffers(among.where(offerNumbers.names(idOrNumber)), moment);
  if (!offer) throw noSuchOffer();
  return offer;
}

/** The link of a company's offer works only while the address is that of a member who has the right. */
export async function readLinkedOffer(
  database: Database,
  token: string,
  moment: Moment,
  right: Right = 'billing',
): Promise<OfferRecord> {
  const [offer] = await readOffers(allOffers(database).where('tokenHash', '=', hashToken(token)), moment);
  if (!offer) throw fieldRefusal('token', 'invalidToken');
  if (!offer.companyId) return offer;

  const holder = await findAccountByEmail(database, offer.email);
  const isAllowed = holder?.companyId === offer.companyId && roleHas(holder.companyRole, 'billing');
  if (!isAllowed) throw fieldRefusal('token', 'invalidToken');
  refuseWithoutRight(holder, right);
  return offer;
}

/** Newest first. */
export async function listOffers(
  database: Database,
  among: OffersQuery,
  filters: z.infer<typeof staffOfferQuery>,
  moment: Moment,
) {
  const { limit = officePageSize, before, search, status, orderNumber, clientId, enquiryId } = filters;
  let query = among.orderBy('offers.number', 'desc').limit(limit);

  if (clientId) query = forClient(database, query, clientId);
  if (orderNumber) query = query.where(isOrder(orderNumber));
  if (enquiryId) query = query.where('enquiryId', '=', enquiryId);
  if (status) query = query.where('offers.status', '=', status === 'expired' ? 'open' : status);
  if (status === 'open' || status === 'expired')
    query = query.where('validUntil', status === 'open' ? '>=' : '<', todayOf(moment));
  if (search) query = query.where(await matchesSearch(database, search, ['offers']));
  if (before) {
    const last = await among.where(offerNumbers.names(before)).executeTakeFirstOrThrow(unknownCursor);
    query = query.where('offers.number', '<', last.number);
  }
  return readOffers(query, moment);
}

/** A founder also sees those that were only mailed to a member's address. */
function forClient(database: Database, query: OffersQuery, clientId: string): OffersQuery {
  const companyId = companyIdOf(database, clientId);
  const addresses = database.selectFrom('users').select('users.emailKey').where('users.companyId', '=', companyId);

  return query.where((where) =>
    where('offers.companyId', '=', companyId).or(
      where('offers.companyId', 'is', null).and('offers.emailKey', 'in', addresses),
    ),
  );
}
