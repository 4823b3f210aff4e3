import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { identityColumns } from '../accounts/accounts.ts';
import { voidInvitationsOf } from '../companies/open-invitations.ts';
import { queueNotice } from '../notices/account-notices.ts';
import { voidReset } from '../password-reset/reset-records.ts';

/** Gives the account another mailbox, and tells the old one. Call `refuseIfTaken` first. */
export async function switchAddress(
  transaction: Database,
  account: Account,
  { email, unconfirmedSince }: Pick<Account, 'email' | 'unconfirmedSince'>,
  act: Act,
): Promise<void> {
  await voidReset(transaction, account.email);
  await voidInvitationsOf(transaction, account);
  await transaction
    .updateTable('users')
    .set({
      email,
      ...identityColumns({ ...account, email }),
      unconfirmedSince,
      pendingEmail: null,
      version: nextVersion,
    })
    .where('id', '=', account.id)
    .execute();
  await queueNotice(transaction, { event: 'emailChanged', account, newEmail: email }, act);
}
