import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { dropUnsentAbout } from '../../platform/mail/mail-topics.ts';
import type { Account } from '../../platform/records/account.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { hasColleagues } from '../accounts/membership.ts';

export function openInvitations(database: Database, now: Date) {
  return database.selectFrom('companyInvitations').where('expiresAt', '>', now.toISOString());
}

type Which = Partial<Pick<Tables['companyInvitations'], 'id' | 'companyId' | 'inviterId' | 'emailKey'>>;

/** Their links stop working, and a mail that still waits is dropped. Gives how many there were. */
export async function voidInvitations(transaction: Database, which: Which): Promise<number> {
  const voided = await transaction
    .deleteFrom('companyInvitations')
    .where((where) => where.and(which))
    .returning('id')
    .execute();

  for (const { id } of voided) {
    await dropUnsentAbout(transaction, id);
    await forgetAttempts(transaction, id);
  }
  return voided.length;
}

/** For a change of address. Nobody may join an account that could now be under a stranger's address. */
export async function voidInvitationsOf(
  transaction: Database,
  account: Pick<Account, 'id' | 'companyId'>,
): Promise<void> {
  const { id: inviterId, companyId } = account;
  await voidInvitations(transaction, (await hasColleagues(transaction, account)) ? { inviterId } : { companyId });
}
