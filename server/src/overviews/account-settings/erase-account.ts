import { hasColleagues } from '../../identity/accounts/membership.ts';
import { eraseCompany } from '../../identity/companies/company-details.ts';
import { leaveCompany, successorOf } from '../../identity/companies/manage-members.ts';
import { forgetInAudit } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { auditActionsOf, type Feature, personalDataOf } from '../../platform/feature.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { searchText } from '../../platform/search/search-text.ts';

export interface Erasure {
  /** Its address, and those that a founder has corrected. */
  addresses: string[];
  /** Whether records stay that need the client's name. */
  keepsName: boolean;
}

export async function refuseClosing(database: Database, features: Feature[], account: Account): Promise<void> {
  if (await hasColleagues(database, account)) await successorOf(database, account);
  else for (const data of personalDataOf(features)) await data.refuseClosing?.(database, account.companyId);
}

/**
 * Call it with the account locked, before any of its records is. A member who has colleagues leaves them the company
 * with its records, so go on with the account that this gives.
 */
export async function beginClosing(
  transaction: Database,
  features: Feature[],
  account: Account,
  now: Date,
): Promise<Account> {
  for (const data of personalDataOf(features)) await data.lock?.(transaction, account);
  await refuseClosing(transaction, features, account);
  return (await hasColleagues(transaction, account)) ? leaveCompany(transaction, features, account, now) : account;
}

/** Deletes all that the agency need not keep, and tells nobody. Call `beginClosing` first. */
export async function eraseAccount(
  transaction: Database,
  features: Feature[],
  account: Account,
  act: Act,
): Promise<Erasure> {
  let keepsName = false;
  // Backwards, since a later feature's records may refer to an earlier one's.
  for (const data of personalDataOf(features).toReversed()) {
    await data.erase(transaction, account, act);
    if (await data.needsName?.(transaction, account.companyId)) keepsName = true;
  }
  const addresses = await forgetInAudit(transaction, auditActionsOf(features), { clientId: account.id }, account.email);

  if (keepsName) await keepOnlyName(transaction, account, act.now);
  else await transaction.deleteFrom('users').where('id', '=', account.id).execute();
  await eraseCompany(transaction, account.companyId, { keepsName, now: act.now });
  return { addresses, keepsName };
}

async function keepOnlyName(transaction: Database, account: Account, now: Date): Promise<void> {
  // Unique, and neither an address nor a username, so nobody can ever type it.
  const key = `closed:${account.id}`;
  await transaction
    .updateTable('users')
    .set({
      email: '',
      emailKey: key,
      sharedEmailKey: null,
      username: '',
      usernameKey: key,
      passwordHash: null,
      unconfirmedSince: null,
      pendingEmail: null,
      searchText: searchText(fullName(account)),
      closedAt: now.toISOString(),
    })
    .where('id', '=', account.id)
    .execute();
}
