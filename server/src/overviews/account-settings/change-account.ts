import type { Profile } from '@brace/contract';
import { identityColumns, nameColumns } from '../../identity/accounts/accounts.ts';
import { canConfirm, confirmPath } from '../../identity/accounts/is-confirmed.ts';
import { hasColleagues } from '../../identity/accounts/membership.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { endSessionsOf } from '../../identity/accounts/sessions.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { askForAddress, mailConfirmationLink } from '../../identity/confirmation/confirm-address.ts';
import { switchAddress } from '../../identity/confirmation/switch-address.ts';
import { queueNotice } from '../../identity/notices/account-notices.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import { type SignedInRequest, signedIn } from '../../identity/writes/callers.ts';
import { type Write, writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError, pageNotLive } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { addressKey } from '../../platform/text/address-key.ts';

export async function changeProfile(dependencies: Dependencies, request: SignedInRequest, changes: Partial<Profile>) {
  const write = writer(dependencies);
  try {
    await write(signedIn(request), async (transaction, { actor: account }) => {
      await transaction
        .updateTable('users')
        .set({ ...changes, ...nameColumns({ ...account, ...changes }) })
        .where('id', '=', account.id)
        .execute();
    });
  } catch (error) {
    if (changes.username && !(error instanceof ApiError)) {
      await refuseIfTaken(dependencies.database, request.user.id, 'username', changes.username);
    }
    throw error;
  }
}

export async function changePassword(write: Write, request: SignedInRequest, newPassword: string): Promise<void> {
  const passwordHash = await hashPassword(newPassword);

  await write(signedIn(request), async (transaction, act) => {
    const account = act.actor;
    await voidReset(transaction, account.email);
    await transaction
      .updateTable('users')
      .set({ passwordHash, pendingEmail: null })
      .where('id', '=', account.id)
      .execute();
    await endSessionsOf(transaction, account.id, { except: request.sessionId });
    await queueNotice(transaction, { event: 'passwordChanged', account }, act);
  });
}

export async function changeEmail(dependencies: Dependencies, request: SignedInRequest, email: string): Promise<void> {
  const write = writer(dependencies);
  const needsLink = request.user.role === 'client' && (await canConfirm(dependencies));

  try {
    await write(signedIn(request), async (transaction, act) => {
      if (addressKey(email) === addressKey(act.actor.email)) return respell(transaction, act.actor, email);
      if (await hasColleagues(transaction, act.actor)) {
        if (!needsLink) throw pageNotLive(confirmPath, 'mf-auth');
        return askForAddress(transaction, act.actor, email, act);
      }

      const address = { email, unconfirmedSince: needsLink ? act.now.toISOString() : null };
      if (needsLink) await mailConfirmationLink(transaction, { ...act.actor, ...address }, act);
      await switchAddress(transaction, act.actor, address, act);
    });
  } catch (error) {
    if (!(error instanceof ApiError)) await refuseIfTaken(dependencies.database, request.user.id, 'email', email);
    throw error;
  }
}

/** The mailbox stays, so this also calls off a change that is pending. */
async function respell(transaction: Database, account: Account, email: string): Promise<void> {
  await voidReset(transaction, account.email);
  await transaction
    .updateTable('users')
    .set({ email, ...identityColumns({ ...account, email }), pendingEmail: null, version: nextVersion })
    .where('id', '=', account.id)
    .execute();
}
