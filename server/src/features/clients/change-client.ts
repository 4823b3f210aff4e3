import type { ClientChange } from '@brace/contract';
import { identityColumns } from '../../identity/accounts/accounts.ts';
import { confirmPath } from '../../identity/accounts/is-confirmed.ts';
import { type ClientRow, lockClient } from '../../identity/accounts/lock-client.ts';
import { hasColleagues } from '../../identity/accounts/membership.ts';
import { endSessionsOf } from '../../identity/accounts/sessions.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { voidInvitationsOf } from '../../identity/companies/open-invitations.ts';
import { askForAddress } from '../../identity/confirmation/confirm-address.ts';
import { queueNotice } from '../../identity/notices/account-notices.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import { deleteFactor } from '../../identity/second-factor/factor-records.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { pageNotLive } from '../../platform/http/api-error.ts';
import { readdressUnsent } from '../../platform/mail/outbox.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion, refuseIfChanged } from '../../platform/records/versions.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { auditClient } from './client-audit.ts';
import { mailPasswordLink } from './invite-client.ts';

/** `canMailLink` says whether the live release has the page that confirms an address. */
export async function changeClient(
  transaction: Database,
  id: string,
  { canMailLink, ...change }: ClientChange & { canMailLink: boolean },
  act: Act,
): Promise<void> {
  const client = await lockClient(transaction, id);
  refuseIfChanged(client, change.version);

  const { email = client.email, isDisabled } = change;
  const mustWait = addressKey(email) !== addressKey(client.email) && (await hasColleagues(transaction, client));
  if (!mustWait) return changeAtOnce(transaction, client, change, act);

  if (!canMailLink) throw pageNotLive(confirmPath, 'mf-auth');
  await refuseIfTaken(transaction, id, 'email', email);
  await changeAtOnce(transaction, client, { isDisabled }, act);
  await askForAddress(transaction, client, email, act);
  await auditClient(transaction, client, { action: 'emailCorrected', from: client.email, to: email }, act);
}

async function changeAtOnce(transaction: Database, before: ClientRow, change: ClientChange, act: Act): Promise<void> {
  const { id } = before;
  const wasDisabled = before.disabledAt !== null;
  const { email = before.email, isDisabled = wasDisabled } = change;
  if (email === before.email && isDisabled === wasDisabled) return;

  const isOtherAddress = email !== before.email;
  if (isOtherAddress) await refuseIfTaken(transaction, id, 'email', email);

  const isOtherMailbox = addressKey(email) !== addressKey(before.email);
  if (isOtherMailbox || isDisabled) {
    await endSessionsOf(transaction, id);
    await voidReset(transaction, before.email);
    await voidInvitationsOf(transaction, before);
  }

  const after = await transaction
    .updateTable('users')
    .set({
      ...(isOtherAddress && { email, ...identityColumns({ ...before, email }) }),
      // Whoever has the mistyped address may have chosen the password.
      ...(isOtherMailbox && { passwordHash: null, unconfirmedSince: act.now.toISOString() }),
      ...((isOtherMailbox || isDisabled) && { pendingEmail: null }),
      disabledAt: isDisabled ? (before.disabledAt ?? act.now.toISOString()) : null,
      version: nextVersion,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (isOtherMailbox) await handOver(transaction, before, after, act);

  if (isOtherAddress) {
    await auditClient(transaction, after, { action: 'emailCorrected', from: before.email, to: email }, act);
  }
  if (isDisabled !== wasDisabled) {
    await auditClient(transaction, after, { action: isDisabled ? 'clientDisabled' : 'clientEnabled' }, act);
  }
}

async function handOver(transaction: Database, before: ClientRow, after: ClientRow, act: Act): Promise<void> {
  await deleteFactor(transaction, after.id);
  await readdressUnsent(transaction, { accountId: after.id, from: before.email, to: after.email }, act.now);
  // A mistyped address may be a stranger's, so it is not told the right one.
  await queueNotice(transaction, { event: 'emailCorrected', account: before }, act);
  // A disabled account could not use the link. It shows as invited once it is enabled.
  if (after.disabledAt) return;
  await mailPasswordLink(transaction, after, before.passwordHash ? 'correctedAddress' : 'invitation', act);
}
