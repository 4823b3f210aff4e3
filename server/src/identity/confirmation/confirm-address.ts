import { timingSafeEqual } from 'node:crypto';
import { addressInLanguage } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, fieldRefusal } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { sameVersion } from '../../platform/records/versions.ts';
import { addressDigest } from '../../platform/text/address-key.ts';
import { keyedDigest } from '../../platform/text/secret-token.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { accountColumns } from '../accounts/accounts.ts';
import { confirmPath } from '../accounts/is-confirmed.ts';
import { holdCompanyOf } from '../accounts/membership.ts';
import { refuseIfTaken } from '../accounts/taken-fields.ts';
import { voidInvitationsOf } from '../companies/open-invitations.ts';
import { queueNotice } from '../notices/account-notices.ts';
import { mailAccount } from '../notices/mail-account.ts';
import { switchAddress } from './switch-address.ts';

const days = 7;

/** Signed and not stored, so each mailed link works until it expires, and none once the address has changed. */
function signature(appSecret: string, { id, email }: Pick<Account, 'id' | 'email'>, expiresMs: number): string {
  return keyedDigest(appSecret, 'address confirmation', `${id} ${addressDigest(email)} ${expiresMs}`);
}

export function mailConfirmationLink(transaction: Database, account: Account, { appSecret, site, now }: Act) {
  const { email, language } = account;
  const agency = site.name;
  const t = wordsIn(language);
  const expiresMs = now.getTime() + days * dayMs;
  const token = [account.id, expiresMs, signature(appSecret, account, expiresMs)].join('_');

  const body = {
    language,
    heading: t('confirmation.heading'),
    paragraphs: [t('confirmation.text', { agency, days }), t('confirmation.notYou')],
    button: { label: t('confirmation.confirm'), path: addressInLanguage(`${confirmPath}?token=${token}`, language) },
  };
  const expiresAt = new Date(expiresMs).toISOString();
  const mail = { to: email, subject: t('confirmation.subject', { agency }), body, expiresAt };
  return mailAccount(transaction, mail, { account, now });
}

/** For an address that is not the account's yet. It is unconfirmed, so the caps on such mail hold. */
export function mailPendingLink(transaction: Database, account: Account, email: string, act: Act) {
  return mailConfirmationLink(transaction, { ...account, email, unconfirmedSince: act.now.toISOString() }, act);
}

/** For a caller who has asked for the link, and must hear that the cap has kept it back. */
export function refuseIfHeldBack({ retryAt }: { retryAt?: string }): void {
  if (retryAt) throw new ApiError(429, 'tooManyRequests', 'Too much mail has gone out today.').with({ retryAt });
}

/** A reset gives an account to whoever has its address, so a member's new one counts only once it is confirmed. */
export async function askForAddress(transaction: Database, account: Account, email: string, act: Act): Promise<void> {
  await voidInvitationsOf(transaction, account);
  await transaction.updateTable('users').set({ pendingEmail: email }).where('id', '=', account.id).execute();
  await queueNotice(transaction, { event: 'emailChangeAsked', account, newEmail: email }, act);

  refuseIfHeldBack(await mailPendingLink(transaction, account, email, act));
}

/** A link that has worked goes on succeeding, since people open it twice and mail scanners open it first. */
export async function confirmAddress(transaction: Database, token: string, act: Act): Promise<void> {
  const [, id = '', expiry, signed = ''] = /^([\da-f-]{36})_(\d{1,15})_([\da-f]{64})$/.exec(token) ?? [];
  const expiresMs = Number(expiry);
  const isFresh = expiresMs > act.now.getTime();
  const isFor = (email: string) =>
    timingSafeEqual(Buffer.from(signed), Buffer.from(signature(act.appSecret, { id, email }, expiresMs)));

  await holdCompanyOf(transaction, id);
  const row = transaction.updateTable('users').where('id', '=', id);
  const account = await row
    .set(sameVersion)
    .returning([...accountColumns, 'pendingEmail'])
    .executeTakeFirst();

  if (account?.pendingEmail && isFresh && isFor(account.pendingEmail)) {
    await refuseIfTaken(transaction, id, 'email', account.pendingEmail);
    await switchAddress(transaction, account, { email: account.pendingEmail, unconfirmedSince: null }, act);
  } else if (account && isFor(account.email) && (isFresh || !account.unconfirmedSince)) {
    await row.set({ unconfirmedSince: null }).execute();
  } else {
    throw fieldRefusal('token', 'invalidToken');
  }
}
