import type { Profile } from '@brace/contract';
import { identityColumns, nameColumns } from '../../identity/accounts/accounts.ts';
import { canConfirm } from '../../identity/accounts/is-confirmed.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { endSessionsOf } from '../../identity/accounts/sessions.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { mailConfirmationLink } from '../../identity/confirmation/confirm-address.ts';
import { queueNotice } from '../../identity/notices/account-notices.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import { type SignedInRequest, signedIn } from '../../identity/writes/callers.ts';
import { type Write, writer } from '../../identity/writes/write.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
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
    await transaction.updateTable('users').set({ passwordHash }).where('id', '=', account.id).execute();
    await endSessionsOf(transaction, account.id, { except: request.sessionId });
    await queueNotice(transaction, { event: 'passwordChanged', account }, act);
  });
}

export async function changeEmail(dependencies: Dependencies, request: SignedInRequest, email: string): Promise<void> {
  const write = writer(dependencies);
  const needsLink = request.user.role === 'client' && (await canConfirm(dependencies));

  try {
    await write(signedIn(request), async (transaction, act) => {
      const account = act.actor;
      await voidReset(transaction, account.email);
      const row = transaction.updateTable('users').where('id', '=', account.id);
      await row.set({ email, ...identityColumns({ ...account, email }), version: nextVersion }).execute();
      if (addressKey(email) === addressKey(account.email)) return;

      const unconfirmedSince = needsLink ? act.now.toISOString() : null;
      await row.set({ unconfirmedSince }).execute();
      if (needsLink) await mailConfirmationLink(transaction, { ...account, email, unconfirmedSince }, act);
      await queueNotice(transaction, { event: 'emailChanged', account, newEmail: email }, act);
    });
  } catch (error) {
    if (!(error instanceof ApiError)) await refuseIfTaken(dependencies.database, request.user.id, 'email', email);
    throw error;
  }
}
