import { randomUUID } from 'node:crypto';
import {
  canBeSupported,
  hasOrderEnded,
  includedSupport,
  type NewOffer,
  type Offer,
  type Order,
  type StaffOrder,
  type Tier,
} from '@brace/contract';
import { findAccountByEmail } from '../../../identity/accounts/accounts.ts';
import { lockCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, fieldRefusal, invalidFields } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { takeNumber } from '../../../platform/records/counters.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { searchText } from '../../../platform/search/search-text.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { addressKey } from '../../../platform/text/address-key.ts';
import { hashToken, newToken } from '../../../platform/text/secret-token.ts';
import { markAnswered } from '../../enquiries/index.ts';
import { anyOrder, findOrder } from '../../orders/index.ts';
import type { PrintingAct } from '../documents/printing-writer.ts';
import { termsOf } from '../order-billing/order-terms.ts';
import { readBilledCompany } from '../records/billed-companies.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { offerNumbers } from '../records/document-numbers.ts';
import { pricedColumns, priceLines } from '../records/priced-lines.ts';
import { closeOffer, offerClosed } from './close-offer.ts';
import { mailNewOffer } from './offer-mails.ts';
import { offerSheet, offerTerms } from './offer-sheet.ts';
import type { OfferRecord } from './read-offers.ts';
import { allOffers, depositCentsOf, readOffer } from './read-offers.ts';

type Needs = Moment & { settings: Settings };

/** The tier's, as a number of days. */
function usualSupportDays(tier: Tier): number {
  const support = includedSupport[tier] ?? { days: 0 };
  return 'days' in support ? support.days : Math.round((support.months * 365) / 12);
}

async function orderToChange(database: Database, orderNumber: string): Promise<StaffOrder> {
  const order = await anyOrder(database, orderNumber);
  if (hasOrderEnded(order)) throw orderEnded();
  return order;
}

function orderEnded(): ApiError {
  return new ApiError(409, 'orderEnded', 'This order has ended.');
}

async function ownerWith(database: Database, email: string, companyId: string): Promise<Account> {
  const owner = await findAccountByEmail(database, email);
  if (owner?.companyId !== companyId || owner.companyRole !== 'owner') throw fieldRefusal('email', 'notAnOwner');
  return owner;
}

async function siteToSupport(database: Database, companyId: string | undefined, orderNumber: string): Promise<Order> {
  const site = companyId ? await findOrder(database, companyId, orderNumber) : undefined;
  if (!site || !canBeSupported(site)) throw invalidFields({ siteOrderNumber: 'projectNotSupported' });
  return site;
}

/** The records that the offer is about. */
async function backgroundOf(database: Database, wish: NewOffer) {
  const order = wish.orderNumber ? await orderToChange(database, wish.orderNumber) : undefined;
  const companyId = order?.client.companyId ?? (wish.companyId || undefined);
  const owner = companyId ? await ownerWith(database, wish.email, companyId) : undefined;
  const isSupport = !order && wish.category === 'support';
  const site =
    isSupport && wish.siteOrderNumber ? await siteToSupport(database, companyId, wish.siteOrderNumber) : undefined;

  // An account whose address is unconfirmed may be a stranger's. An order is its own, whoever has the address.
  const isProven = order !== undefined || owner?.unconfirmedSince === null;
  const company = companyId && isProven ? await readBilledCompany(database, companyId) : undefined;
  return { order, site, party: company?.party, companyId: company ? companyId : undefined };
}

/** The offer as it would be sent now, without a number. */
export async function composeOffer(database: Database, wish: NewOffer, needs: Needs) {
  const sentOn = todayOf(needs);
  if (wish.validUntil < sentOn) throw fieldRefusal('validUntil', 'dayInPast');

  const { email, firstName, lastName, language, title, scope, validUntil, startsOn = null, endsOn = null } = wish;
  const background = await backgroundOf(database, wish);
  const { order, party } = background;
  const { category, tier } = order ?? wish;
  const taxPercent = wish.taxPercent ?? (order ? (await termsOf(database, order.id)).taxPercent : 0);
  const priced = { ...priceLines(wish.lines, taxPercent), category, tier, isChangeRequest: order !== undefined };
  const hasSupport = !order && category !== 'support';
  const ownName = party && party.name !== fullName(wish) ? party.name : '';

  const stated = {
    ...priced,
    language,
    depositCents: depositCentsOf(priced),
    supportDays: hasSupport ? (wish.supportDays ?? usualSupportDays(tier)) : 0,
    orderNumber: order?.orderNumber ?? null,
  };
  const addressee = { email, firstName, lastName, companyName: wish.companyName || ownName };
  const unanswered = { id: '', number: '', status: 'open', closedAt: null, acceptedBy: '', declineReason: '' } as const;
  const text = { title, scope, sentOn, validUntil, startsOn, endsOn, terms: offerTerms(stated, needs.settings) };

  const offer: Offer = { ...stated, ...addressee, ...unanswered, ...text };
  return { offer, ...background };
}

async function replaceOffer(transaction: Database, id: string, act: Act): Promise<OfferRecord> {
  const earlier = await readOffer(allOffers(transaction), id, act);
  if (earlier.status === 'accepted' || earlier.status === 'replaced') throw offerClosed(earlier.status);
  return closeOffer(transaction, earlier, { status: 'replaced' }, act);
}

export async function sendOffer(transaction: Database, wish: NewOffer, act: PrintingAct): Promise<OfferRecord> {
  const { companyId } = await backgroundOf(transaction, wish);
  if (companyId) await lockCompany(transaction, companyId);
  // Read again, now that its client can change nothing.
  const { offer, order, site, party } = await composeOffer(transaction, wish, act);

  const replaced = wish.replacesId ? await replaceOffer(transaction, wish.replacesId, act) : undefined;
  if (wish.enquiryId) await markAnswered(transaction, wish.enquiryId, act);

  const number = await takeNumber(transaction, 'offers');
  const pdf = await act.print(offerSheet({ ...offer, number: offerNumbers.format(number) }, party, act.settings));
  const [id, token] = [randomUUID(), newToken()];
  const { email, firstName, lastName, companyName, language, category, tier, title, scope } = offer;
  const { startsOn, endsOn, supportDays, sentOn, validUntil } = offer;

  await transaction
    .insertInto('offers')
    .values({
      id,
      number,
      status: 'open',
      tokenHash: hashToken(token),
      companyId,
      orderId: order?.id,
      siteId: site?.id,
      enquiryId: wish.enquiryId || replaced?.enquiryId,
      isChangeRequest: order ? 1 : 0,
      emailKey: addressKey(email),
      email,
      firstName,
      lastName,
      companyName,
      language,
      category,
      tier,
      title,
      scope,
      startsOn,
      endsOn,
      supportDays,
      sentOn,
      validUntil,
      ...pricedColumns(offer.lines, offer.taxPercent),
      terms: JSON.stringify(offer.terms),
      fileId: pdf.id,
      searchText: searchText(offerNumbers.format(number), title, firstName, lastName, companyName, email),
    })
    .execute();

  const sent = await readOffer(allOffers(transaction), id, act);
  await mailNewOffer(transaction, sent, { token, pdf, replacedNumber: replaced?.number }, act);
  await auditBilling(transaction, 'offerSent', sent, { to: sent.totalCents }, act);
  return sent;
}
