import type { Acceptance, AcceptedOffer, StaffOrder } from '@brace/contract';
import { canBeSupported } from '@brace/contract';
import type { FastifyBaseLogger } from 'fastify';
import { holderId } from '../../../identity/accounts/address-holders.ts';
import { refuseWithoutRight } from '../../../identity/accounts/membership.ts';
import { createLinkedClient } from '../../../identity/accounts/passwordless-account.ts';
import { editCompany } from '../../../identity/companies/company-details.ts';
import { thePortal } from '../../../identity/writes/callers.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { findOrder, lockOrder, placeCustomOrder } from '../../orders/index.ts';
import { printingWriter } from '../documents/printing-writer.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { billAcceptedChange } from '../order-billing/balance.ts';
import { draftDeposit } from '../order-billing/deposit.ts';
import { closeOffer, offerClosed, refuseUnlessOpen } from './close-offer.ts';
import { mailAcceptance, tellFoundersOfAnswer } from './offer-mails.ts';
import type { OfferRecord } from './read-offers.ts';

// Call these under the office's lock.

export function ownerMustLogIn(): ApiError {
  return new ApiError(409, 'logInFirst', "The offer's address has an account. Log in as its owner to accept it.");
}

export async function acceptAsNewcomer(
  transaction: Database,
  offer: OfferRecord,
  wish: Acceptance,
  passwordHash: string,
  act: Act,
) {
  refuseUnlessOpen(offer);
  const { email, firstName, lastName, language } = offer;
  const owner = await createLinkedClient(transaction, { email, firstName, lastName, language, passwordHash }, act.now);
  await editCompany(transaction, owner.companyId, { name: offer.companyName });
  return acceptOffer(transaction, offer, wish, { ...act, actor: owner });
}

/** The link alone binds no company that exists: its owner has logged in too. */
export async function acceptWithLink(transaction: Database, offer: OfferRecord, wish: Acceptance, act: Act<Account>) {
  const { actor } = act;
  const isAddressee = (await holderId(transaction, offer.email)) === actor.id;
  if (offer.companyId ? offer.companyId !== actor.companyId : !isAddressee) throw ownerMustLogIn();
  if (actor.role === 'staff') throw new ApiError(403, 'staffAccount', "A founder's account cannot accept an offer.");
  refuseWithoutRight(actor, 'owner');

  if (isAddressee)
    await transaction.updateTable('users').set({ unconfirmedSince: null }).where('id', '=', actor.id).execute();
  return acceptOffer(transaction, offer, wish, act);
}

/** By an owner. It makes the order and drafts its deposit, or adds the change to its order. */
export async function acceptOffer(
  transaction: Database,
  offer: OfferRecord,
  { name, company = {} }: Acceptance,
  act: Act<Account>,
) {
  refuseUnlessOpen(offer);
  const { companyId } = act.actor;
  const filledIn = Object.entries(company).filter(([, value]) => value);
  await editCompany(transaction, companyId, Object.fromEntries(filledIn));

  const order = offer.orderId
    ? await lockOrder(transaction, offer.orderId, act.now)
    : await placeOfferedOrder(transaction, offer, act);
  if (order.status === 'cancelled') throw offerClosed('withdrawn');

  const closing = { status: 'accepted', acceptedBy: name, companyId, orderId: order.id } as const;
  const accepted = await closeOffer(transaction, offer, closing, act);
  await mailAcceptance(transaction, accepted, order, act);
  await tellFoundersOfAnswer(transaction, accepted, act);

  if (offer.isChangeRequest) await billAcceptedChange(transaction, order, offer, act);
  const deposit = offer.isChangeRequest ? undefined : await draftDeposit(transaction, order, offer, act);
  return { orderNumber: order.orderNumber, depositId: deposit?.id };
}

async function placeOfferedOrder(
  transaction: Database,
  offer: OfferRecord,
  { actor, now }: Act<Account>,
): Promise<StaffOrder> {
  const { category, tier, title, scope, subtotalCents, supportDays, startsOn, endsOn, siteId } = offer;
  const site = siteId ? await findOrder(transaction, actor.companyId, siteId) : undefined;
  const agreement = { category, tier, title, description: scope, amountCents: subtotalCents, supportDays };

  const days = { plannedStartOn: startsOn, plannedEndOn: endsOn };
  return placeCustomOrder(
    transaction,
    { ...agreement, ...days, site: site && canBeSupported(site) ? site : undefined },
    actor,
    now,
  );
}

/** After the acceptance has committed, so that it stands if the PDF fails. The deposit then waits as a draft. */
export async function issueDeposit(
  dependencies: Dependencies,
  { orderNumber, depositId }: { orderNumber: string; depositId?: string },
  log: FastifyBaseLogger,
): Promise<AcceptedOffer> {
  if (!depositId) return { orderNumber, invoiceNumber: null };

  try {
    const { number } = await printingWriter(dependencies)(thePortal(log), async (transaction, act) => {
      const deposit = await lockInvoice(transaction, depositId, act);
      // A repeated call finds it issued, or in a founder's hands.
      return deposit.status === 'draft' && deposit.version === 0 ? issueInvoice(transaction, deposit, act) : deposit;
    });
    return { orderNumber, invoiceNumber: number };
  } catch (error) {
    log.error({ err: error, record: depositId }, 'cannot issue the deposit of an accepted offer');
    return { orderNumber, invoiceNumber: null };
  }
}
