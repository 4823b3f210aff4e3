import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { dropUnsentAbout, mailIdsAbout } from '../../../platform/mail/mail-topics.ts';
import type { Act } from '../../../platform/records/act.ts';
import { forgetAttempts } from '../../../platform/records/idempotency.ts';
import { discardPdfs } from '../documents/stored-pdfs.ts';
import { auditBilling } from '../records/billing-audit.ts';
import type { OfferRow } from '../records/billing-rows.ts';
import { mailWithdrawal, tellFoundersOfAnswer } from './offer-mails.ts';
import type { OfferRecord } from './read-offers.ts';
import { allOffers, readOffer } from './read-offers.ts';

// Every change to an offer is made under the office's lock, so an acceptance and a withdrawal cannot both succeed.

const refusals = {
  accepted: ['offerAccepted', 'This offer has been accepted.'],
  declined: ['offerDeclined', 'This offer has been declined.'],
  withdrawn: ['offerWithdrawn', 'This offer has been withdrawn.'],
  replaced: ['offerReplaced', 'A newer offer has replaced this one.'],
  expired: ['offerExpired', "This offer's last day has passed."],
} as const;

export function offerClosed(status: keyof typeof refusals): ApiError {
  const [code, message] = refusals[status];
  return new ApiError(409, code, message);
}

export function refuseUnlessOpen({ status }: OfferRecord): void {
  if (status !== 'open') throw offerClosed(status);
}

const actions = {
  accepted: 'offerAccepted',
  declined: 'offerDeclined',
  withdrawn: 'offerWithdrawn',
  replaced: 'offerReplaced',
} as const;

type Closing = { status: keyof typeof actions } & Partial<
  Pick<OfferRow, 'acceptedBy' | 'declineReason' | 'companyId' | 'orderId'>
>;

/** Gives the offer as it is then. */
export async function closeOffer(
  transaction: Database,
  { id }: OfferRecord,
  closing: Closing,
  act: Act,
): Promise<OfferRecord> {
  await transaction
    .updateTable('offers')
    .set({ ...closing, closedAt: act.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await dropUnsentAbout(transaction, id);

  const offer = await readOffer(allOffers(transaction), id, act);
  await auditBilling(transaction, actions[closing.status], offer, { to: offer.totalCents }, act);
  return offer;
}

export async function withdrawOffer(transaction: Database, id: string, act: Act): Promise<void> {
  const offer = await readOffer(allOffers(transaction), id, act);
  // One whose day has passed is only tidied away, and nobody need hear of it.
  if (offer.status !== 'expired') refuseUnlessOpen(offer);

  await closeOffer(transaction, offer, { status: 'withdrawn' }, act);
  if (offer.status === 'open') await mailWithdrawal(transaction, offer, act);
}

export async function declineOffer(
  transaction: Database,
  offer: OfferRecord,
  declineReason: string,
  act: Act,
): Promise<void> {
  refuseUnlessOpen(offer);
  await tellFoundersOfAnswer(
    transaction,
    await closeOffer(transaction, offer, { status: 'declined', declineReason }, act),
    act,
  );
}

/** With its PDF and its mail, as when a lead asks to be forgotten. An accepted one stays for good. */
export async function deleteOffer(transaction: Database, id: string, act: Act): Promise<void> {
  const offer = await readOffer(allOffers(transaction), id, act);
  if (offer.status === 'accepted') throw offerClosed('accepted');

  await eraseOffers(transaction, [offer], act);
  await auditBilling(transaction, 'offerDeleted', offer, {}, act);
}

export async function eraseOffers(
  transaction: Database,
  offers: Pick<OfferRow, 'id' | 'fileId'>[],
  act: Act,
): Promise<void> {
  for (const { id } of offers) {
    await transaction.deleteFrom('offers').where('id', '=', id).execute();
    await transaction.deleteFrom('outbox').where('id', 'in', mailIdsAbout(transaction, id)).execute();
    await forgetAttempts(transaction, id);
  }
  await discardPdfs(transaction, offers, act);
}
