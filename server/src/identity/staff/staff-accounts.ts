import { registration } from '@brace/contract';
import { type AuditActions, auditor, lockOffice } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { lockAccount } from '../accounts/accounts.ts';
import { holderId } from '../accounts/address-holders.ts';
import { companyIdOf, hasColleagues, holdCompany } from '../accounts/membership.ts';
import { createPasswordlessAccount } from '../accounts/passwordless-account.ts';
import { endSessionsOf } from '../accounts/sessions.ts';
import { voidInvitations } from '../companies/open-invitations.ts';
import { issuePasswordLink } from '../password-reset/password-link.ts';
import { deleteFactor } from '../second-factor/factor-records.ts';

export const staffActions = {
  staffAdded: { subjectKind: 'staff' },
  staffRemoved: { subjectKind: 'staff' },
} satisfies AuditActions;

const recordStaffChange = auditor(staffActions);

export async function hasStaff(database: Database): Promise<boolean> {
  const founder = await database
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'staff')
    .limit(1)
    .executeTakeFirst();
  return founder !== undefined;
}

/** Gives the path of the page on which the founder chooses a password. */
export async function addStaff(transaction: Database, email: string, act: Act): Promise<string> {
  await lockOffice(transaction);
  const account = (await takeOver(transaction, email)) ?? (await createFounder(transaction, email, act));

  const path = await issuePasswordLink(transaction, account, { ...act, lifetimeMs: dayMs });
  await audit(transaction, 'staffAdded', account, act);
  return path;
}

export async function removeStaff(transaction: Database, email: string, act: Act): Promise<void> {
  await lockOffice(transaction);
  const account = await transaction
    .updateTable('users')
    .set({ role: 'client', version: nextVersion })
    .where('id', '=', await holderId(transaction, email))
    .where('role', '=', 'staff')
    .returning(['id', 'email'])
    .executeTakeFirst();
  if (!account) throw new Error(`No staff account has the address ${email}.`);

  await endSessionsOf(transaction, account.id);
  await audit(transaction, 'staffRemoved', account, act);
}

/** Anybody can register any address, so whoever has been using the account may be a stranger. */
async function takeOver(transaction: Database, email: string): Promise<Account | undefined> {
  const holder = await companyIdOf(transaction, await holderId(transaction, email)).executeTakeFirst();
  if (!holder) return undefined;
  await holdCompany(transaction, holder.companyId);
  if (await hasColleagues(transaction, holder)) {
    throw new Error(`${email} is a member of a client's company. Remove them from it in the office first.`);
  }
  await voidInvitations(transaction, holder);

  const taken = await transaction
    .updateTable('users')
    .set({
      role: 'staff',
      passwordHash: null,
      disabledAt: null,
      unconfirmedSince: null,
      pendingEmail: null,
      version: nextVersion,
    })
    .where('id', '=', await holderId(transaction, email))
    .returning('id')
    .executeTakeFirst();
  if (!taken) return undefined;

  await endSessionsOf(transaction, taken.id);
  await deleteFactor(transaction, taken.id);
  return lockAccount(transaction, taken.id);
}

/** The name is a stand-in that clients can make sense of, until the founder sets their own. */
function createFounder(transaction: Database, typedEmail: string, { site, now }: Act): Promise<Account> {
  const email = registration.shape.email.safeParse(typedEmail).data;
  if (!email) throw new Error(`No mail can be delivered to "${typedEmail}".`);

  const name = { firstName: email.slice(0, email.indexOf('@')), lastName: site.name };
  return createPasswordlessAccount(
    transaction,
    { ...name, email, role: 'staff', language: 'en', unconfirmedSince: null },
    now,
  );
}

function audit(
  transaction: Database,
  action: keyof typeof staffActions,
  { id, email }: Pick<Account, 'id' | 'email'>,
  act: Act,
): Promise<void> {
  return recordStaffChange(transaction, { action, subjectId: id, clientId: id, label: email }, act);
}
