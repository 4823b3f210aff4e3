import type { Profile } from '@brace/contract';
import { identityColumns, nameColumns } from '../../identity/accounts/accounts.ts';
import { canConfirm } from '../../identity/accounts/is-confirmed.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { endSessionsOf } from '../../identity/accounts/sessions.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { mailConfirmationLink } from '../../identity/confirmation/confirm-address.ts';
import { queueNotice } from '../../identity/notices/account-notices.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import { type Caller, writeAs } from '../../identity/writes/write.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { addressKey } from '../../platform/text/address-key.ts';

export async function changeProfile(dependencies: Dependencies, caller: Caller, changes: Partial<Profile>) {
  try {
    await writeAs(dependencies, caller, async (transaction, account) => {
      await transaction
        .updateTable('users')
        .set({ ...changes, ...nameColumns({ ...account, ...changes }) })
        .where('id', '=', account.id)
        .execute();
    });
  } catch (error) {
    if (changes.username && !(error instanceof ApiError)) {
      await refuseIfTaken(dependencies.database, caller.user.id, 'username', changes.username);
    }
    throw error;
  }
}

export async function changePassword(dependencies: Dependencies, caller: Caller, newPassword: string): Promise<void> {
  const { settings, clock } = dependencies;
  const passwordHash = await hashPassword(newPassword);

  await writeAs(dependencies, caller, async (transaction, account) => {
    await voidReset(transaction, account.email);
    await transaction.updateTable('users').set({ passwordHash }).where('id', '=', account.id).execute();
    await endSessionsOf(transaction, account.id, { except: caller.sessionId });
    await queueNotice(transaction, { event: 'passwordChanged', account, agency: settings.site.name }, clock());
  });
}

export async function changeEmail(dependencies: Dependencies, caller: Caller, email: string): Promise<void> {
  const { settings, appSecret, database, clock } = dependencies;
  const context = { appSecret, agency: settings.site.name, now: clock() };
  const needsLink = caller.user.role === 'client' && (await canConfirm(dependencies));

  try {
    await writeAs(dependencies, caller, async (transaction, account) => {
      await voidReset(transaction, account.email);
      const row = transaction.updateTable('users').where('id', '=', account.id);
      await row.set({ email, ...identityColumns({ ...account, email }), version: nextVersion }).execute();
      if (addressKey(email) === addressKey(account.email)) return;

      const unconfirmedSince = needsLink ? context.now.toISOString() : null;
      await row.set({ unconfirmedSince }).execute();
      if (needsLink) await mailConfirmationLink(transaction, { ...account, email, unconfirmedSince }, context);
      await queueNotice(transaction, { ...context, event: 'emailChanged', account, newEmail: email }, context.now);
    });
  } catch (error) {
    if (!(error instanceof ApiError)) await refuseIfTaken(database, caller.user.id, 'email', email);
    throw error;
  }
}
