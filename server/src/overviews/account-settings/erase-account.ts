import { forgetInAudit } from '../../platform/audit/erase-traces.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { auditActionsOf, type Feature, type PersonalData } from '../../platform/feature.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { searchText } from '../../platform/search/search-text.ts';

export interface Erasure {
  /** Its address, and those that a founder has corrected. */
  addresses: string[];
  /** Whether records stay that need the client's name. */
  keepsName: boolean;
}

export function personalDataOf(features: Feature[]): PersonalData[] {
  return features.flatMap(({ personalData }) => personalData ?? []);
}

export async function refuseClosing(database: Database, features: Feature[], userId: string): Promise<void> {
  for (const data of personalDataOf(features)) await data.refuseClosing?.(database, userId);
}

/** Call it with the account locked, before any of its records is. */
export async function beginClosing(transaction: Database, features: Feature[], account: Account): Promise<void> {
  for (const data of personalDataOf(features)) await data.lock?.(transaction, account);
  await refuseClosing(transaction, features, account.id);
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
    if (await data.needsName?.(transaction, account.id)) keepsName = true;
  }
  const addresses = await forgetInAudit(transaction, auditActionsOf(features), { clientId: account.id }, account.email);

  if (keepsName) await keepOnlyName(transaction, account, act.now);
  else await transaction.deleteFrom('users').where('id', '=', account.id).execute();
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
      searchText: searchText(fullName(account)),
      closedAt: now.toISOString(),
    })
    .where('id', '=', account.id)
    .execute();
}
